import type { NgControl } from '@angular/forms';
import { findAll } from 'ngx-model-context/internal/page';
import type { Field } from '../../models/field';
import { plainField } from '../../models/plain-field';
import type { ControlContext } from '../control';
import { findAdapter } from '../find-adapter';
import { inputLock } from '../own-rules';
import { hasPopup, isNamedAsChooser } from './chooser-signs';
import { type InnerField, innerFieldAt } from './inner-field';

const cache = new WeakMap<Field, { elements: HTMLElement[]; field: Field }>();

/**
 * Sees a custom control through the form inside it: as a group of the inner fields, or as the one
 * that there is. Its errors, rules and hints stay those of the outer field.
 */
export function throughInnerForm(
  outer: Field,
  context: ControlContext,
  token: typeof NgControl,
): Field | undefined {
  const [binding, ...others] = outer.bindings();
  if (!binding || others.length || binding.isNative || findAdapter(binding, context))
    return undefined;
  const inner = outermost(
    findAll(binding.element, '*').flatMap((each) => innerFieldAt(each, token) ?? []),
  );
  const elements = inner.map((each) => each.binding.element);
  if (!inner.length || isSearchBox(binding.element, inner)) return undefined;

  const known = cache.get(outer);
  if (
    known?.elements.length === elements.length &&
    known.elements.every((each, index) => each === elements[index])
  ) {
    return known.field;
  }
  const field = compose(outer, binding.element, inner);
  if (field) cache.set(outer, { elements, field });
  return field;
}

function compose(outer: Field, host: HTMLElement, inner: readonly InnerField[]): Field | undefined {
  const own = (
    same: readonly InnerField[],
    { value, isLocked, write } = same[0],
  ): Partial<Field> => ({
    kind: () => 'value',
    children: () => [],
    bindings: () => same.map(({ binding }) => binding),
    isLocked: () => outer.isLocked() || isLocked() || Boolean(inputLock(host)),
    value,
    write: (next) => (write(next), outer.touch()),
    enter: (work) => (work(), outer.touch()),
    touch: () => outer.touch(),
  });
  const asOuter = (changes: Partial<Field>): Field => ({ ...delegate(outer), ...changes });
  // Radios share a key.
  const byKey = new Map<string | undefined, InnerField[]>();
  for (const each of inner) byKey.set(each.key, [...(byKey.get(each.key) ?? []), each]);
  const isSet = (same: InnerField[]): boolean =>
    same.length === 1 || same.every(({ binding }) => binding.element.matches('[type=radio]'));
  if (![...byKey.values()].every(isSet)) return undefined;
  if (byKey.size === 1) return asOuter(own(inner));
  if (byKey.has(undefined)) return undefined;

  const children = [...byKey].map(([key, same]): [string, Field] => [
    key!,
    { ...plainField(null), ...own(same) },
  ]);
  return asOuter({ kind: () => 'group', children: () => children, bindings: () => [] });
}

function delegate(outer: Field): Field {
  return {
    ...plainField(null),
    value: () => outer.value(),
    isLocked: () => outer.isLocked(),
    hints: () => outer.hints(),
    rules: () => outer.rules(),
    errors: () => outer.errors(true),
    isPending: () => outer.isPending(),
    touch: () => outer.touch(),
  };
}

/** A control inside another inner control is that one's own affair. */
function outermost(found: readonly InnerField[]): InnerField[] {
  return found.filter(
    (each) =>
      !found.some(
        (other) => other !== each && other.binding.element.contains(each.binding.element),
      ),
  );
}

/** The text box of a picker holds what is searched for, which is not the picker's value. */
function isSearchBox(host: HTMLElement, inner: readonly InnerField[]): boolean {
  const widgets = inner.map(({ binding }) => binding).filter(({ isNative }) => !isNative);
  const hasTextBox = inner.some(
    ({ binding: { element, isNative } }) =>
      isNative && ['text', 'search'].includes((element as HTMLInputElement).type),
  );
  const known = widgets.map(({ element }) => element);
  return hasTextBox && (hasPopup(host, known) || (inner.length === 1 && isNamedAsChooser(host)));
}
