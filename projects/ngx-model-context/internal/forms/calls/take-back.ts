import type { AgentEdit } from '../journal/edit';
import type { Field, Flags } from '../models/field';
import { someField } from '../models/some-field';
import type { CalledForm } from './called-form';
import { allSlots } from '../survey/slot';
import { RowUndo } from './undo-rows';

/** For each form, the marks that its fields bore before the first unsaved call. */
const flagsBefore = new WeakMap<CalledForm, { since: number; flags: Map<Field, Flags> }>();

/** Notes which fields are dirty and touched, ahead of a fill. */
export function noteFlags(form: CalledForm, since: number): void {
  if (form.journal.hasAgentEdits) return;
  const slots = form.view.isUntouched() ? [] : allSlots(form.view.root);
  const flags = new Map(slots.map(({ field }) => [field, field.flags()]));
  flagsBefore.set(form, { since, flags });
}

/**
 * Puts back the user's entries that agents overwrote, and gives their paths. With `call`, only those
 * that this call did.
 */
export function restoreUsersEntries(
  form: CalledForm,
  { call, isQuiet }: { call?: number; isQuiet?: boolean } = {},
): string[] {
  const isWanted = (write: AgentEdit): boolean =>
    write.overwritesUser &&
    (call === undefined ||
      (write.call === call && (write.slot.kind === 'list' || write.previous!.author === 'user')));
  const taken = takeBack(form, isWanted, isQuiet);
  for (const { previous } of taken) form.journal.setNeedsResending(previous!, true);
  return [...new Set(taken.map(({ slot }) => slot.path.join('.')))];
}

/** Cancels the call, and takes back the agents' values. A row comes back whole. */
export function undo(form: CalledForm, cancel: () => void): void {
  const { journal, view } = form;
  // Cancelling gives the user's entries back field by field, which would hide what a row was.
  const rows = new RowUndo(form);
  cancel();
  if (form.isInCall || (!journal.hasAgentEdits && !form.whileUnsaved.isOn)) return;

  whileTakingBack(form, false, () => {
    rows.restoreWholeRows();
    journal.takeBack(({ slot }) => !rows.spares(slot));
    rows.rearrange();
  });
  form.rows.clear();
  if (rows.keepsAgentsRows) return;

  form.forget();
  view.inZone(() => restoreFlags(form));
}

/** For a filter that could not be applied. */
export function takeBackAll(form: CalledForm): void {
  takeBack(form, () => true);
}

function takeBack(
  form: CalledForm,
  isWanted: (write: AgentEdit) => boolean,
  isQuiet = false,
): AgentEdit[] {
  const { journal, view, rows } = form;
  if (!journal.hasAgentEdits) return [];
  if (!isQuiet) form.followRows();
  const taken = whileTakingBack(form, isQuiet, () => journal.takeBack(isWanted, { isQuiet }));
  // Rows that have come back are no doing of the user's.
  if (!isQuiet && rows.all.length && taken.length) rows.follow(view.survey.once(), 'agent');
  return taken;
}

function whileTakingBack<T>(form: CalledForm, isQuiet: boolean, work: () => T): T {
  const { input, view } = form;
  input.recordGesture();
  // Or a click on "Undo" would make the user the author of all that follows from it.
  input.endGesture();
  const stopWriting = input.startWriting();
  try {
    return view.inZone(work);
  } finally {
    stopWriting();
    if (!isQuiet) view.model.markForCheck?.();
    form.marks.show();
  }
}

function restoreFlags(form: CalledForm): void {
  const { since, flags } = flagsBefore.get(form)!;
  for (const root of [form.view.model.root, ...form.view.survey.layout.loose]) {
    root.clearFlags();
    someField(root, (field) => {
      if (form.journal.wasEditedByUser(field, since)) field.touch();
      else field.touch(flags.get(field) ?? { dirty: false, touched: false });
      return false;
    });
  }
}
