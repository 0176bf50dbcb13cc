import { partOf, STAND_INS } from 'ngx-model-context/internal/kits/controls';
import { findAll, inputsOf } from 'ngx-model-context/internal/see';
import type { ControlContext } from '../control';

/** Counters and UUIDs, as in `input-3` and `pn_id_12`. `address2` is a name. */
const GENERATED = /(^|[^a-z\d])[a-z]?\d|\d{3}|\.form\d/i;
const WIDGET = '[role=combobox], [role=listbox], [role=slider], [role=switch]';
const MAX_LENGTH = 64;

const fromLabels = new WeakMap<Element, string>();
const labelsSeen = new Set<string>();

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

  const isBox = partOf(element).input('checked') !== undefined;
  const named = elements.map((each) => STAND_INS.get(each) ?? each);
  const now = snakeCase(
    labels.describe(named, (isBox && partOf(element).label()) || undefined) ?? '',
  );
  const before = fromLabels.get(element);
  const canHaveErrors = !isBox && !element.matches('[type=checkbox]');
  const words = before && isSameLabel(before, now, canHaveErrors) ? before : now;
  fromLabels.set(element, words);
  if (words) labelsSeen.add(words);
  return words ? asKey(words) : undefined;
}

/** A label may come to show a counter or an error. Under `track $index` it may become another's. */
function isSameLabel(before: string, now: string, canHaveErrors: boolean): boolean {
  if (!now || now === before) return true;
  const [old, fresh] = [before, now].map((words) => words.replace(/_?\d+/g, ''));
  return !labelsSeen.has(now) && (fresh === old || (canHaveErrors && fresh.startsWith(old)));
}

/** Model APIs take only ASCII. Other letters become a code of the label, which is the description. */
function asKey(words: string): string {
  if (/^\w+$/.test(words)) return words;
  let hash = 0;
  for (const letter of words) hash = (hash * 31 + letter.codePointAt(0)!) % 26 ** 6;
  // Only letters, since a digit in a key may be a row's number.
  const code = [...hash.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26)));
  const ascii = words.match(/[a-z\d]+/g)?.join('_') ?? 'field';
  return `${ascii.slice(0, MAX_LENGTH - 7)}_${code.join('')}`;
}

function snakeCase(label: string): string {
  const bare = label
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC');
  return (bare.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join('_').slice(0, MAX_LENGTH);
}
