import type { AgentEdit } from '../journal/edit';
import { latestOf } from '../journal/returned-rows';
import type { Field, Flags } from '../models/field';
import { someField } from '../models/some-field';
import type { CalledForm } from './called-form';
import { allSlots } from '../survey/slot';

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

/** Takes back the agents' values. A row that an agent added stays whole once the user has typed in it. */
export function undo(form: CalledForm): void {
  const { journal, view } = form;
  if (!journal.hasAgentEdits && !form.whileUnsaved.isOn) return;
  const isUsers = (field: Field): boolean =>
    journal.holdsUsers({ kind: field.kind() === 'list' ? 'list' : 'value', field }, 0);

  const kept = new Set<Field>();
  for (const { slot, previous } of journal.agentEdits()) {
    if (slot.kind !== 'list') continue;
    const added = latestOf(slot.field)
      .children()
      .slice((previous!.content as unknown[]).length);
    if (!added.some(([, row]) => someField(row, isUsers))) continue;
    kept.add(latestOf(slot.field));
    for (const [, row] of added) someField(row, (field) => !kept.add(field));
  }
  takeBack(form, ({ slot }) => !kept.has(latestOf(slot.field)));
  if (kept.size) return;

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
  const { input, journal, view } = form;
  if (!journal.hasAgentEdits) return [];
  input.recordGesture();
  // Or a click on "Undo" would make the user the author of all that follows from it.
  input.endGesture();
  const stopWriting = input.startWriting();
  try {
    return view.inZone(() => journal.takeBack(isWanted, { isQuiet }));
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
