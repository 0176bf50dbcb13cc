import type { Issue } from 'ngx-model-context/internal';
import { type CallTimes, type Changes, changesIn } from '../journal/changes';
import type { CalledForm } from './called-form';
import { allSlots, type Slot } from '../survey/slot';
import { secretTexts, unofferedTexts } from '../survey/withheld';
import { allIssues, formErrors } from './form-errors';

/** A form as a submit begins. The action may empty it, lock it or take it away. */
export interface Snapshot {
  readonly time: number;
  readonly root: Slot;
  readonly isValid: boolean;
  readonly issues: readonly Issue[];
  readonly secrets: readonly string[];
  readonly unoffered: readonly string[];
  readonly changes: Changes;
}

export function snapshotOf(form: CalledForm, times: CallTimes): Snapshot {
  const { view, journal } = form;
  // Between renders, rows may have gone since the last survey.
  const isStale = (slot: Slot): boolean => !times.filled || journal.differsFrom(slot, times.filled);
  form.input.recordGesture();
  if (allSlots(view.root).some(isStale)) view.survey.refresh('everything');
  const { root } = view;
  const time = form.now();
  const secrets = secretTexts(root, view.element);
  const isValid = !view.isInvalid();
  return {
    time,
    root,
    isValid,
    issues: isValid ? [] : allIssues(formErrors(root)),
    secrets,
    unoffered: [...secrets, ...unofferedTexts(root)],
    changes: changesIn(root, journal, times),
  };
}
