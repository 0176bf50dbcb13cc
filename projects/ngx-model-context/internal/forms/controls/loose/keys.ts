import { partOf, STAND_INS } from 'ngx-model-context/internal/kits/controls';
import { findAll, inputsOf } from 'ngx-model-context/internal/see';
import type { ControlContext } from '../control';

/** Counters and UUIDs, as in `input-3` and `pn_id_12`. `address2` is a name. */
const GENERATED = /(^|[^a-z\d])[a-z]?\d|\d{3}|\.form\d/i;
const WIDGET = '[role=combobox], [role=listbox], [role=slider], [role=switch]';
const MAX_LENGTH = 64;

/** A label may come to show a counter or an error. */
const fromLabels = new WeakMap<Element, string>();

/** What agents call a control that no form's model names. `name` is the one that Angular knows it by. */
export function keyOf(
  elements: readonly HTMLElement[],
  name: string | undefined,
  { labels }: ControlContext,
): string | undefined {
  const [element] = elements;
  const own = (attribute: string): string | undefined => {
    const text = element.getAttribute(attribute);
    return text && !GENERATED.test(text) ? text : undefined;
  };
  // It may be on the app's wrapper, or on a set of radios.
  const holder = element.closest<HTMLElement>('[toolparamname]');
  const isOwn = (input: HTMLElement): boolean => elements.some((each) => each.contains(input));
  const given =
    holder &&
    [...inputsOf(holder), ...findAll(holder, WIDGET)].every(isOwn) &&
    holder.getAttribute('toolparamname');
  const key = given || name || own('name') || (elements.length === 1 && own('id'));
  if (key) return key.replace(/[^\p{L}\p{N}_-]+/gu, '_').slice(0, MAX_LENGTH);

  if (!fromLabels.get(element)) {
    const isBox = partOf(element).input('checked') !== undefined;
    const named = elements.map((each) => STAND_INS.get(each) ?? each);
    const label = labels.describe(named, (isBox && partOf(element).label()) || undefined);
    fromLabels.set(element, snakeCase(label ?? ''));
  }
  return fromLabels.get(element) || undefined;
}

function snakeCase(label: string): string {
  const bare = label
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC');
  return (bare.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join('_').slice(0, MAX_LENGTH);
}
