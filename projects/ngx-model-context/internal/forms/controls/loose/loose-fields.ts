import type { AbstractControl } from '@angular/forms';
import { partOf } from 'ngx-model-context/internal/kits/controls';
import { FORM_TOOL, inputsOf } from 'ngx-model-context/internal/see';
import type { Field } from '../../models/field';
import { childControls } from '../../models/reactive/controls';
import type { ControlContext } from '../control';
import { domLock } from '../usability';
import { childrenOf, findControls, type Found } from './find-controls';
import { keyOf } from './keys';
import { OtherForms } from './other-forms';
import { unboundField } from './unbound-field';

export type Keyed = [key: string, field: Field];

interface Known {
  readonly forms: OtherForms;
  readonly unbound: WeakMap<Element, { field: Field; set: Found[] }>;
}

const byHolder = new WeakMap<Element, Known>();

/** The controls in a form that are none of its model's, as fields. One with no key has `''`. */
export function looseFields(
  form: HTMLElement,
  context: ControlContext,
  {
    known,
    detached,
    isStrict,
    owns,
  }: {
    known: ReadonlySet<Element>;
    detached: readonly Element[];
    isStrict: boolean;
    owns(found: Found): boolean;
  },
): Keyed[] {
  // A list's filter may be one control.
  const isFilter = !form.matches(FORM_TOOL);
  const found = findControls(
    [...(isFilter ? [form] : childrenOf(form)), ...detached],
    context,
    known,
  );
  return asFields(
    form,
    found.filter((each) => !owns(each)),
    context,
    isStrict,
  );
}

/** One that is in a group of its own form comes with that group. Unless `isStrict`, errors wait for an edit. */
export function asFields(
  holder: Element,
  found: readonly Found[],
  context: ControlContext,
  isStrict: boolean,
): Keyed[] {
  const known = byHolder.get(holder) ?? { forms: new OtherForms(isStrict), unbound: new WeakMap() };
  byHolder.set(holder, known);
  known.forms.update(found);

  const sets = new Map<unknown, Found[]>();
  for (const each of found) {
    const identity = identityOf(each);
    sets.set(identity, [...(sets.get(identity) ?? []), each]);
  }
  return [...sets.values()].map((set): Keyed => {
    const [{ element, directive, state }] = set;
    const elements = set.map((each) => each.element);
    if (
      directive &&
      new Set(set.map((each) => each.directive?.control)).size > 1 &&
      !directive.control!.parent
    ) {
      const key = keyOf(elements, directive.name?.toString(), context);
      return [key ?? '', known.forms.radios(set)];
    }
    if (directive) {
      const top = topOf(directive.control!);
      const inGroup = top.parent && childControls(top.parent).find(([, each]) => each === top)?.[0];
      const name = inGroup ?? directive.name?.toString();
      const key = top === directive.control ? keyOf(elements, name, context) : name;
      return [key ?? '', known.forms.field(top)];
    }
    const entry = known.unbound.get(element) ?? ({ set } as { field: Field; set: Found[] });
    entry.set = set;
    entry.field ??= unboundField(() => entry.set, context, isStrict);
    known.unbound.set(element, entry);
    const name = state?.().name().split('.').slice(2).at(-1);
    return [keyOf(elements, name, context) ?? '', entry.field];
  });
}

/** Whether no key could be found for it. */
export function isKeyless([key]: Keyed): boolean {
  return !key || key in {};
}

/** Drops the loose fields whose key is missing or taken. A twin that is not shown takes none. */
export function withoutClashes(
  all: readonly Keyed[],
  isLoose: (field: Field) => boolean,
  context: ControlContext,
  dropped: (entry: Keyed) => void,
): Keyed[] {
  const isShown = (field: Field): boolean =>
    field.kind() !== 'value' ||
    field.bindings().some(({ element }) => domLock(element, context) !== 'hidden');
  const byKey = new Map<string, Field[]>();
  for (const [key, field] of all) byKey.set(key, [...(byKey.get(key) ?? []), field]);
  return all.filter((entry) => {
    const [key, field] = entry;
    const others = byKey.get(key)!.filter((each) => each !== field);
    if (!isLoose(field) || (!isKeyless(entry) && !others.length)) return true;
    if (!isShown(field)) return false;
    const isClear = !isKeyless(entry) && !others.some((each) => !isLoose(each) || isShown(each));
    if (!isClear) dropped(entry);
    return isClear;
  });
}

/** Radios are one field together. */
function identityOf({ element, directive, state }: Found): unknown {
  if (directive?.control!.parent) return topOf(directive.control!);
  const own = directive?.control ?? state?.() ?? element;
  if (!isRadio(element)) return own;
  const name = directive?.name ?? element.getAttribute('name');
  // Each `ngModel` makes a control of its own, so only their place tells that nameless ones are a set.
  return name || (directive && 'options' in directive ? setAround(element) : undefined) || own;
}

/** A native one, or a kit's that holds one and has a value. */
function isRadio(element: HTMLElement): boolean {
  const [input, other] = inputsOf(element);
  const hasValue = input === element || partOf(element).input('value') !== undefined;
  return Boolean(input?.matches('[type=radio]')) && !other && hasValue;
}

function setAround({ parentElement: parent }: Element): Element | null {
  return !parent || parent.querySelectorAll('[type=radio]').length > 1 ? parent : setAround(parent);
}

/** The control, or the group or list round it, that is a child of its form's root. */
function topOf(control: AbstractControl): AbstractControl {
  return control.parent?.parent ? topOf(control.parent) : control;
}
