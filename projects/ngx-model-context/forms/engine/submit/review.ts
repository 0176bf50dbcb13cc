import type { FormView } from '../form-view';
import { Snapshot } from './snapshot';

/** What happens to a form's values between the agent's fill and the submit. */
export class Review {
  /** The form at the last look. An action that we did not start may change it before we hear. */
  snapshot: Snapshot;
  private changedByUser: Record<string, unknown> = {};
  private readonly asFilled: Snapshot;

  constructor(
    private readonly view: FormView,
    private readonly changedByApp: Record<string, unknown>,
  ) {
    this.snapshot = this.asFilled = new Snapshot(view.root);
  }

  /** What the agent must be told beside the outcome, if anything. */
  get remarks(): object | undefined {
    const { changedByApp, changedByUser } = this;
    const told = Object.entries({ changedByApp, changedByUser }).filter(
      ([, changes]) => Object.keys(changes).length,
    );
    return told.length ? Object.fromEntries(told) : undefined;
  }

  /** Takes in what has changed. Between renders, rows may have gone since the last survey. */
  update({ isRendered }: { isRendered: boolean }): void {
    if (this.view.root === this.snapshot.root && this.snapshot.stillHolds()) return;
    if (!isRendered) this.view.survey.refresh('always');
    this.snapshot = new Snapshot(this.view.root);
    this.changedByUser = this.asFilled.changesIn(this.view.root);
  }
}
