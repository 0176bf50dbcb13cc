import { isPressable, questionOn } from 'ngx-model-context/internal/act';
import { FORM_TOOL, inputsOf, pressTargetOf } from 'ngx-model-context/internal/see';
import type { AgentEdit } from '../journal/edit';
import { linkReturned } from '../journal/link-returned';
import { latestOf } from '../journal/returned-rows';
import type { Resize } from '../plan/step';
import { readValues } from '../survey/read-values';
import { allSlots, type ListSlot } from '../survey/slot';
import type { FillHooks, FillTarget } from './fill-target';
import { slotAt } from './slot-at';

/** Up to this many new rows are each filled before the next is added, as a person does it. */
const MAX_SINGLE_ROWS = 5;

/** Adds and removes rows at a list's end with the app's own buttons, for one call. */
export class RowPresser {
  /** By a list's path, the question that the user has agreed to. */
  private readonly agreed = new Map<string, string>();
  /** The lists whose Add has refused a press, as some do until the last row is filled. */
  private readonly slow = new Set<string>();

  constructor(
    private readonly target: FillTarget,
    private readonly hooks: FillHooks,
  ) {}

  /** Takes a list nearer to its length. It gives the reason if it could not. */
  async press(step: Resize): Promise<AgentEdit | string> {
    const { target } = this;
    const { journal, start, usersSince } = this.hooks;
    const { slot, path, length } = step;
    const count = slot.rows.length;
    const isAdding = length > count;
    const name = isAdding ? 'Add' : 'Remove';
    const current = (): ListSlot => this.current(slot);
    const button = (): HTMLElement | undefined =>
      isAdding ? current().buttons?.add : current().buttons?.removes[count - 1];
    const isReady = (): boolean => Boolean(button()) && isPressable(button()!);
    const holdsUsers = (): boolean =>
      !isAdding &&
      allSlots(slot.rows[count - 1]).some((each) => journal.holdsUsers(each, usersSince));

    if (holdsUsers())
      return `holds the user's own entries in row ${count - 1}: ask the user to remove it`;
    if (!isReady() && !(await target.settle(isReady))) {
      return `stays at ${count} rows: its ${name} button is disabled or not shown, so the user could not press it either`;
    }

    const pressed = button()!;
    const question = isAdding ? undefined : this.questionFor(step);
    const press = await target.presses.allow(pressTargetOf(pressed), {
      question,
      agreed: this.agreed.get(path),
      isSame: () => button() === pressed && current().rows.length === count && !holdsUsers(),
    });
    if (question && !questionOn(pressTargetOf(pressed))) this.agreed.set(path, question);

    // Where the model has no list, the number of controls tells that a row has come.
    const holder = slot.field.rows ? undefined : pressed.closest(FORM_TOOL);
    const size = (): number =>
      slot.field.rows?.().length ?? (holder ? inputsOf(holder as HTMLElement).length : 0);
    const sizeBefore = size();
    const kept = (): string =>
      JSON.stringify(current().rows.slice(0, Math.min(count, length)).map(readValues));
    const before = kept();
    const putBack = isAdding ? this.wayToRemove(slot) : this.wayToReturn(slot);
    // The server has deleted the row, and one that came back would only seem to be there.
    let isDeleted = false;
    const edit: AgentEdit = journal.openForAgent(slot, {
      call: start,
      isUsers: () => false,
      putBack: (_, isQuiet) => isDeleted || putBack(isQuiet, (edit.content as unknown[]).length),
    });
    press();
    const isRun = length - count > MAX_SINGLE_ROWS && !this.slow.has(path);
    const presses =
      1 + (isRun ? await this.addMore(step, pressTargetOf(pressed), size, sizeBefore) : 0);
    const hasChanged = await target.settle(() => current().rows.length !== count);
    isDeleted = !isAdding && target.presses.hasLastWritten;
    journal.close(slot, edit);

    const isAtEnd = Math.abs(current().rows.length - count) === presses && kept() === before;
    if (isAtEnd) return edit;
    journal.drop(edit);
    return hasChanged
      ? `has ${current().rows.length} rows now, and its ${name} button did not act on the last one: send the list as it now stands`
      : `stays at ${count} rows, though its ${name} button was pressed: ask the user to look at the page`;
  }

  /** Presses Add again for as long as each press brings a row. It gives how many more came. */
  private async addMore(
    { slot, path, length }: Resize,
    add: HTMLElement,
    size: () => number,
    sizeBefore: number,
  ): Promise<number> {
    const { target, hooks } = this;
    let added = 0;
    await target.withoutSurveys(async () => {
      for (let before = sizeBefore; await target.settleQuickly(() => size() > before);) {
        before = size();
        const isLast = slot.rows.length + ++added === length;
        if (isLast || hooks.signal.aborted || !isPressable(add)) return;
        const press = await target.presses.allow(add);
        press();
      }
      this.slow.add(path);
    });
    return Math.max(added - 1, 0);
  }

  /** Where the form's model has no list, only the app knows a row, and undo could not bring it back. */
  private questionFor({ slot, path, length }: Resize): string | undefined {
    const { field, rows } = slot;
    const last = rows.at(-1)!;
    if (field.rows || this.hooks.journal.wasAddedByAgent(slot, last.field)) return undefined;
    const which =
      rows.length === length + 1 ? `row ${rows.length}` : `rows ${length + 1} to ${rows.length}`;
    return (
      this.agreed.get(path) ??
      `Remove ${which} of "${slot.path.at(-1)}"? Undo cannot bring back what is removed.`
    );
  }

  private wayToRemove(list: ListSlot): (isQuiet: boolean, lengthAfter: number) => void {
    const { field, rows } = list;
    return (isQuiet, lengthAfter) => {
      const removes = this.current(list).buttons?.removes ?? [];
      for (let index = lengthAfter - 1; index >= rows.length && !isQuiet; index--) {
        const button = removes[index]?.isConnected && pressTargetOf(removes[index]!);
        if (button && !(field.rows && questionOn(button))) this.target.presses.pressToUndo(button);
        // A later call may have removed the row already.
        else if (field.children().length > index) field.resize(index, () => undefined);
      }
    };
  }

  private wayToReturn({ field, rows }: ListSlot): () => void {
    const removed = field.rows?.().at(-1);
    return () => {
      const list = latestOf(field);
      list.setRows?.([...list.rows!(), removed]);
      linkReturned(rows.slice(-1), list);
    };
  }

  private current(list: ListSlot): ListSlot {
    const slot = slotAt(this.target.root, list.path);
    return slot?.kind === 'list' ? slot : list;
  }
}
