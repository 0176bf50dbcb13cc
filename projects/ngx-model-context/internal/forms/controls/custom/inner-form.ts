import { findAll } from 'ngx-model-context/internal/see';
import type { Field } from '../../models/field';
import { plainField } from '../../models/plain-field';
import type { ControlContext } from '../control';
import { findAdapter } from '../find-adapter';
import { childrenOf, findControls, type Found } from '../loose/find-controls';
import { asFields, isKeyless, type Keyed } from '../loose/loose-fields';
import { inputLock } from '../own-rules';
import { hasPopup, isNamedAsChooser } from './chooser-signs';

/** One view for each outer field, though the controls in it come and go. */
const views = new WeakMap<Field, { inner: readonly Keyed[]; one: Field; group: Field }>();

/**
 * Sees a custom control through the form or the kit's controls inside it: as a group of the inner
 * fields, or as the one that there is. Its errors, rules and hints stay those of the outer field.
 */
export function throughInnerForm(outer: Field, context: ControlContext): Field | undefined {
  const [binding, ...others] = outer.bindings();
  if (!binding || others.length || binding.isNative || findAdapter(binding, context))
    return undefined;
  const host = binding.element;
  // A native control with no binding is typed into, and the outer field tells what came of it.
  const found = findControls(childrenOf(host), context).filter(
    (each) => !(each.isUnbound && each.isNative),
  );
  // Rows repeat their keys, and there may be none yet. The survey makes a list of them.
  const hasRows = repeatsRows(host, found);
  if (!hasRows && (!found.length || isSearchBox(host, found))) return undefined;

  const inner = asFields(host, found, context, false);
  const view = views.get(outer) ?? viewOf(outer);
  views.set(outer, Object.assign(view, { inner }));
  if (hasRows) return view.group;
  if (inner.length === 1 && inner[0][1].kind() === 'value')
    return throughInnerForm(view.one, context) ?? view.one;
  const areKeyed = !inner.some(isKeyless) && new Map(inner).size === inner.length;
  return areKeyed ? view.group : undefined;
}

function viewOf(outer: Field): { inner: readonly Keyed[]; one: Field; group: Field } {
  const only = (): Field => view.inner[0][1];
  const isLocked = (): boolean =>
    outer.isLocked() || outer.bindings().some(({ element }) => inputLock(element));
  const base: Field = {
    ...plainField(null),
    outer: outer.outer ?? outer,
    hints: () => outer.hints(),
    rules: () => outer.rules(),
    errors: () => outer.errors(true),
    isPending: () => outer.isPending(),
    flags: () => outer.flags(),
    touch: (flags) => outer.touch(flags),
  };
  const view = {
    inner: [] as readonly Keyed[],
    one: {
      ...base,
      value: () => only().value(),
      bindings: () => only().bindings(),
      isLocked: () => isLocked() || only().isLocked(),
      write: (value) => (only().write(value), outer.touch()),
      enter: (work) => (only().enter(work), outer.touch()),
    } satisfies Field as Field,
    group: {
      ...base,
      isLocked,
      value: () => outer.value(),
      kind: () => 'group',
      children: (): Keyed[] => [...view.inner],
    } satisfies Field as Field,
  };
  return view;
}

/** Whether it has an Add button for rows that no list of an inner form holds. */
function repeatsRows(host: HTMLElement, inner: readonly Found[]): boolean {
  return (
    inner.every(({ directive }) => !directive?.control!.parent) &&
    findAll(host, '[tooladd]').some((add) => !inner.some(({ element }) => element.contains(add)))
  );
}

/** The text box of a picker holds what is searched for, which is not the picker's value. */
function isSearchBox(host: HTMLElement, inner: readonly Found[]): boolean {
  const known = inner.filter(({ isNative }) => !isNative).map(({ element }) => element);
  const hasTextBox = inner.some(
    ({ element, isNative }) =>
      isNative && ['text', 'search'].includes((element as HTMLInputElement).type),
  );
  return hasTextBox && (hasPopup(host, known) || (inner.length === 1 && isNamedAsChooser(host)));
}
