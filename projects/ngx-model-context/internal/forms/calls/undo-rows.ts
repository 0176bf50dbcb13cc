import { pressUnasked, questionOn } from 'ngx-model-context/internal/act';
import { pressTargetOf } from 'ngx-model-context/internal/see';
import type { Edit } from '../journal/edit';
import { linkReturned } from '../journal/link-returned';
import { firstOf } from '../journal/returned-rows';
import type { Field } from '../models/field';
import { allSlots, type Slot } from '../survey/slot';
import type { CalledForm } from './called-form';
import { type Row, type RowHistory, valueSlotsOf } from './row-history';

/** What one undo does to a form's rows, beyond taking back each edit that still stands. */
export class RowUndo {
  /** Whether the user has typed in a row that an agent added, which then stays whole. */
  readonly keepsAgentsRows: boolean;
  /** The user's changes to an agent's version of their row, with the time when that began. */
  private readonly toRewind: [Slot, number][];
  /** The lists that the user has rearranged, with the rows that each is to have. */
  private readonly wanted: [RowHistory, Row[]][];
  private readonly spared: ReadonlySet<Field>;

  constructor(private readonly form: CalledForm) {
    form.followRows();
    const histories = form.rows.all;
    const adopted = histories.flatMap(({ rows }) => rows.filter(isAdopted));
    const rearranged = histories.filter(
      ({ arrangers, rows }) =>
        !arrangers.has('app') && (arrangers.has('user') || rows.some(isAdopted)),
    );
    const spared = [
      ...adopted.flatMap(({ slot }) => allSlots(slot)),
      ...rearranged.map(({ list }) => list),
    ];
    this.keepsAgentsRows = adopted.length > 0;
    this.toRewind = histories.flatMap((history) => this.changesToOverwrittenRows(history));
    this.wanted = rearranged.map((each) => [each, each.rows.filter((row) => this.stays(row))]);
    this.spared = new Set(spared.map(({ field }) => firstOf(field)));
  }

  /** Whether the agents' edits of it are none for the journal to take back. */
  spares({ field }: Slot): boolean {
    return this.spared.has(firstOf(field));
  }

  restoreWholeRows(): void {
    for (const [slot, time] of this.toRewind) this.form.journal.rewind(slot, time);
  }

  /** Removes the agents' rows, with the app's own button where there is one, and puts back the missing. */
  rearrange(): void {
    for (const [{ list, present }, wanted] of [...this.wanted].reverse()) {
      const { field, buttons } = list;
      const models = new Map(present.map((row, index) => [row, field.rows?.()[index]]));
      for (const [index, row] of [...present.entries()].reverse()) {
        const remove = wanted.includes(row) ? undefined : buttons?.removes[index];
        const button = remove?.isConnected && pressTargetOf(remove);
        if (button && !questionOn(button)) pressUnasked(button, this.form.setting.injector);
      }
      const rows = wanted.map((row) => (row.removedBy ? row.original : models.get(row)));
      const now = field.rows?.() ?? rows;
      if (now.length === rows.length && rows.every((row, index) => row === now[index])) continue;
      field.setRows!(rows);
      const returned = wanted.flatMap(({ slot, removedBy }, index) =>
        removedBy && slot.kind === 'group' ? { ...slot, path: [index] } : [],
      );
      linkReturned(returned, field);
    }
  }

  private stays(row: Row): boolean {
    // They removed what they saw, which was the agent's version of it.
    if (row.removedBy === 'user') return this.overwrittenAt(row) !== undefined;
    return row.addedBy !== 'agent' || isAdopted(row);
  }

  private changesToOverwrittenRows({ rows, present }: RowHistory): [Slot, number][] {
    const { journal } = this.form;
    const inUse = new Set(present.map(({ slot }) => slot.field));
    return rows.flatMap((row) => {
      const time = this.overwrittenAt(row);
      // The fields of a row that has gone may be the next one's by now.
      if (time === undefined || (row.removedBy && inUse.has(row.slot.field))) return [];
      // What the user has added, such as a note, replaces nothing.
      return valueSlotsOf(row.slot)
        .filter((slot) => journal.wasEditedByUser(slot.field, time))
        .filter((slot) => !isBlank(journal.before(slot, time)))
        .map((slot): [Slot, number] => [slot, time]);
    });
  }

  /**
   * When an agent made another row of it, by replacing one of its values. A row that no longer holds
   * any value of an agent's is the user's again.
   */
  private overwrittenAt({ addedBy, edits }: Row): number | undefined {
    if (addedBy === 'agent' || !edits.some((edit) => edit?.author === 'agent')) return undefined;
    const times = edits
      .flatMap((edit) => this.form.journal.agentEditsUpTo(edit))
      .filter(({ previous }) => !isBlank(previous))
      .map(({ time }) => time);
    return times.length ? Math.min(...times) : undefined;
  }
}

function isAdopted({ addedBy, removedBy, edits }: Row): boolean {
  const isTypedIn = edits.some((edit) => edit?.author === 'user');
  return addedBy === 'agent' && removedBy !== 'user' && isTypedIn;
}

function isBlank(edit: Edit | undefined): boolean {
  return (edit?.content ?? '') === '';
}
