import { pressTargetOf, whyUnpressable } from 'ngx-model-context/internal/see';
import type { AgentEdit } from '../journal/edit';
import type { Resize } from '../plan/step';
import { readValues } from '../survey/read-values';
import { allSlots, type ListSlot } from '../survey/slot';
import type { FillHooks, FillTarget } from './fill-target';

/** Adds or removes one row at a list's end, with the app's own button. It gives the reason if it could not. */
export async function pressForRow(
  { slot, path, length }: Resize,
  target: FillTarget,
  { journal, start, usersSince }: FillHooks,
): Promise<AgentEdit | string> {
  const count = slot.rows.length;
  const isAdding = length > count;
  const name = isAdding ? 'Add' : 'Remove';
  const current = (): ListSlot =>
    (allSlots(target.root).find(
      (each) => each.kind === 'list' && each.path.join('.') === path,
    ) as ListSlot) ?? slot;
  const button = (): HTMLElement | undefined =>
    isAdding ? current().buttons?.add : current().buttons?.removes[count - 1];
  const isPressable = (): boolean => Boolean(button()) && !whyUnpressable(button()!);

  if (
    !isAdding &&
    allSlots(slot.rows[count - 1]).some((each) => journal.holdsUsers(each, usersSince))
  ) {
    return `holds the user's own entries in row ${count - 1}: ask the user to remove it`;
  }
  if (!isPressable() && !(await target.settle(isPressable))) {
    return `stays at ${count} rows: its ${name} button is disabled or not shown, so the user could not press it either`;
  }

  const kept = (): string =>
    JSON.stringify(
      current()
        .rows.slice(0, Math.min(count, length))
        .slice(0, count - Number(!isAdding))
        .map(readValues),
    );
  const before = isAdding
    ? kept()
    : JSON.stringify(slot.rows.slice(0, Math.min(count - 1, length)).map(readValues));
  // What the app's Remove has done, only the app could undo.
  const putBack = (_: unknown, isQuiet: boolean): void => {
    if (!isAdding || isQuiet) return;
    const remove = current().buttons?.removes[count];
    if (remove?.isConnected) target.presses.pressToUndo(pressTargetOf(remove));
    // A later call may have removed the row already.
    else if (slot.field.children().length > count) slot.field.resize(count, () => undefined);
  };
  const write = journal.openForAgent(slot, { call: start, isUsers: () => false, putBack });
  await target.presses.press(pressTargetOf(button()!));
  const hasChanged = await target.settle(() => current().rows.length !== count);
  journal.close(slot, write);

  if (!hasChanged) {
    journal.drop(write);
    return `stays at ${count} rows, though its ${name} button was pressed: ask the user to look at the page`;
  }
  const isAtEnd = Math.abs(current().rows.length - count) === 1 && kept() === before;
  if (isAtEnd) return write;
  journal.drop(write);
  return `has ${current().rows.length} rows now, and its ${name} button did not act on the last one: send the list as it now stands`;
}
