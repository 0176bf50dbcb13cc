import type { Issue } from 'ngx-model-context/internal';
import type { FormView } from '../form-view';
import { readValues } from '../survey/read-values';
import { isOffered, partsOf, type Slot } from '../survey/slot';
import { Snapshot } from '../user/snapshot';
import type { UserEdits } from '../user/user-edits';
import { allIssues, formErrors } from './form-errors';
import { secretTexts, unofferedTexts } from './withheld';

type Changes = Record<string, unknown>;

/** What the agent must be told beside an outcome. Each member is there only if it holds something. */
export interface Remarks {
  readonly changedByApp?: Changes;
  readonly changedByUser?: Changes;
}

/** A form as a submit begins. The action may empty it, lock it or take it away. */
export interface Moment {
  readonly snapshot: Snapshot;
  readonly isValid: boolean;
  readonly issues: readonly Issue[];
  readonly secrets: readonly string[];
  readonly unoffered: readonly string[];
  /** Gives the remarks, and notes that the agent has heard them. */
  tell(): Remarks;
}

/** Who changed what in a form, from a call's start to its answer. */
export class Review {
  private asFilled: { snapshot: Snapshot; time: number; changedByApp: Changes } | undefined;

  constructor(
    private readonly view: FormView,
    private readonly edits: UserEdits,
  ) {}

  filled(changedByApp: Changes): void {
    this.asFilled = {
      snapshot: new Snapshot(this.view.root),
      time: this.edits.now(),
      changedByApp,
    };
  }

  /** The form as it is now. What stands at the `restored` paths is no change of the app's. */
  moment(restored: readonly string[] = []): Moment {
    const { view, edits } = this;
    // Between renders, rows may have gone since the last survey.
    if (!this.asFilled?.snapshot.stillHolds()) view.survey.refresh('always');
    const { root } = view;
    const time = edits.now();
    const changes = { changedByApp: { ...this.asFilled?.changedByApp }, changedByUser: {} };
    this.collect(root, changes);
    for (const path of restored) delete changes.changedByApp[path];
    const remarks = Object.entries(changes).filter(([, values]) => Object.keys(values).length);
    const secrets = secretTexts(root, view.element);
    const isValid = !view.model.isInvalid();
    return {
      snapshot: new Snapshot(root),
      isValid,
      issues: isValid ? [] : allIssues(formErrors(root)),
      secrets,
      unoffered: [...secrets, ...unofferedTexts(root)],
      tell: () => {
        edits.agentHeard(time);
        return Object.fromEntries(remarks);
      },
    };
  }

  /** A list whose rows have moved comes whole. */
  private collect(slot: Slot, changes: Required<Remarks>): void {
    if (!isOffered(slot)) return;
    const { asFilled, edits } = this;
    const path = slot.path.join('.');
    const hasChanged = asFilled?.snapshot.differsAt(slot);
    const isTypedBack = asFilled && !hasChanged && edits.wasEdited(slot.field, asFilled.time);

    if (edits.isNews(slot) && !isTypedBack) {
      changes.changedByUser[path] = readValues(slot) ?? null;
      delete changes.changedByApp[path];
      return;
    }
    if (hasChanged) changes.changedByApp[path] = readValues(slot) ?? null;
    const rest = hasChanged ? { ...changes, changedByApp: {} } : changes;
    for (const part of partsOf(slot)) this.collect(part, rest);
  }
}
