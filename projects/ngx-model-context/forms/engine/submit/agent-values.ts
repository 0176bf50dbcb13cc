import type { WritableSignal } from '@angular/core';
import type { LedgerEntry } from '../fill/fill-target';
import type { FormView } from '../form-view';
import type { FormButtons } from './buttons';
import { Marks } from './marks';

export type Ledger = ReadonlyMap<string, LedgerEntry>;

/** What agents have put in a form and nobody has submitted, and the marks that show it. */
export class AgentValues {
  /** Whether a call is under way, which then decides what counts as a submit. */
  isInCall = false;
  /** The paths that were restored, and that no call has sent again. */
  owed: readonly string[] = [];
  private ledgers: Ledger[] = [];
  private readonly dropped = new WeakSet<LedgerEntry>();
  private isMarked = false;
  private stopWatching: (() => void) | undefined;
  private readonly marks = new Marks();

  constructor(
    private readonly view: FormView,
    private readonly buttons: FormButtons,
    private readonly active: WritableSignal<boolean>,
  ) {}

  /** The ledger may still be growing. */
  add(ledger: Ledger): void {
    const { model } = this.view;
    this.ledgers.push(ledger);
    this.stopWatching ??= model.watch({
      reset: () => this.isInCall || this.forget(),
      submitChanged: () => this.isInCall || (model.isSubmitting() && this.forget()),
    });
  }

  mark(isMarked: boolean): void {
    this.isMarked = isMarked;
    this.show();
  }

  /** Takes back, last first, each change that is wanted and that its field still holds. */
  takeBack(
    isWanted: (entry: LedgerEntry, path: string) => boolean,
    ledgers = this.ledgers,
  ): string[] {
    const paths: string[] = [];
    for (const [path, entry] of ledgers.flatMap((ledger) => [...ledger]).reverse()) {
      if (!this.isHeld(entry) || !isWanted(entry, path)) continue;
      this.dropped.add(entry);
      this.view.inZone(() => entry.takeBack());
      paths.unshift(path);
    }
    return paths;
  }

  forget(): void {
    this.ledgers = [];
    this.owed = [];
    this.stopWatching?.();
    this.stopWatching = undefined;
    this.isMarked = false;
    this.show({ mayHaveMarks: true });
  }

  /** Brings the marks up to date, after a render too: that may have replaced an element. */
  show({ mayHaveMarks = this.ledgers.length > 0 } = {}): void {
    if (!mayHaveMarks) return;
    const held = this.ledgers
      .flatMap((ledger) => [...ledger.values()])
      .filter((entry) => this.isHeld(entry));
    const isMarked = this.isMarked && (this.isInCall || held.length > 0);
    const save = isMarked ? this.buttons.save()?.element : undefined;
    this.marks.set('tool-form-active', isMarked ? [this.view.element] : []);
    this.marks.set('tool-submit-active', save ? [save] : []);
    this.marks.set(
      'tool-field-filled',
      held.flatMap(({ elements }) => elements),
    );
    this.active.set(isMarked);
  }

  private isHeld(entry: LedgerEntry): boolean {
    try {
      return !this.dropped.has(entry) && entry.stillHolds();
    } catch {
      // Angular throws for a field whose row has been removed.
      return false;
    }
  }
}
