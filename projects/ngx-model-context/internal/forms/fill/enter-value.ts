import { INPUT_EVENTS } from 'ngx-model-context/internal/act';
import { withAncestors } from 'ngx-model-context/internal/see';
import type { Entry } from '../controls/control';
import { isSameValue } from '../journal/content';
import type { Field } from '../models/field';
import { allSlots, type ValueSlot } from '../survey/slot';
import type { FillTarget } from './fill-target';
import { visit } from './visit';

/** An entry that has begun. */
export interface Entering {
  /** Set while a widget is still taking the value. */
  readonly pending: Promise<void> | undefined;
  /** Fires the widget's change output, and leaves the control. */
  finish(): void;
}

/** Enters a value as a person would where the control allows that, and else writes the model. */
export function enterValue(
  slot: ValueSlot,
  entry: Entry,
  { inZone }: Pick<FillTarget, 'inZone'>,
): Entering {
  const { field, control } = slot;
  const { value } = entry;
  if (!control || control.lock) {
    field.write(value);
    return { pending: undefined, finish: () => undefined };
  }
  openDetailsAround(control.elements[0]);
  const leave = visit(control, value);
  const enter = control.entering?.(entry);

  let outcome: unknown = false;
  if (enter) field.enter(() => (outcome = enter(INPUT_EVENTS)));
  const settle = (result: unknown): void => {
    // An emptied text input gives '', where the agent has asked for `null`.
    const isUncleared = value === null && control.isImmediate && field.value() !== null;
    if (result === false || isUncleared) field.write(value);
  };
  const { then } = Object(outcome) as Partial<Promise<unknown>>;
  if (!then) settle(outcome);
  return {
    pending: then && Promise.resolve(outcome).then((result) => inZone(() => settle(result))),
    finish() {
      control.changed?.(value);
      leave();
    },
  };
}

/** Puts an earlier value back, so that the app's handlers hear of that too. */
export function restoreField(
  field: Field,
  value: unknown,
  target: Pick<FillTarget, 'inZone' | 'root'>,
): void {
  // Under `track $index`, the control that it had may be another row's by now.
  const slot = allSlots(target.root).find((each) => each.field === field);
  // Typing it into a custom control again could make another value of it.
  if (slot?.kind !== 'value' || !slot.type || slot.control?.isIndirect) return field.write(value);
  const { pending, finish } = enterValue(
    slot,
    { value: value ?? null, json: slot.type.toJson(value) },
    target,
  );
  const end = (): void => {
    finish();
    if (!isSameValue(field.value(), value)) field.write(value);
  };
  if (pending) void pending.then(() => target.inZone(end));
  else end();
}

function openDetailsAround(element: HTMLElement): void {
  if (!element.closest('details')) return;
  for (const each of withAncestors(element)) {
    if (each instanceof HTMLDetailsElement) each.open = true;
  }
}
