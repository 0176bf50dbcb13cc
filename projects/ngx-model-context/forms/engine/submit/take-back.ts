import type { HandlerCall } from 'ngx-model-context/internal';
import type { Field } from '../../models/field';
import { someField } from '../../models/some-field';
import type { LedgerEntry } from '../fill/fill-target';
import { latestOf } from '../returned-rows';
import type { ServedForm } from '../served-form';
import type { Ledger } from './agent-values';

/** Where a form holds the user's unsubmitted entries before a fill. */
export class UsersEntries {
  private readonly paths: ReadonlySet<string>;
  private readonly time: number;

  constructor(private readonly form: ServedForm) {
    this.time = form.edits.now();
    this.paths = new Set(form.unsavedEntries().map(({ path }) => path.join('.')));
  }

  /** Puts back what the fill overwrote or removed of them, and gives those paths. */
  restore(ledger: Ledger, call: HandlerCall): Promise<string[]> {
    const { form } = this;
    return form.write(async () => {
      const paths = form.agentValues.takeBack((entry, path) => this.wasLost(entry, path), [ledger]);
      if (paths.length) await form.view.update(call);
      return paths;
    });
  }

  private wasLost({ field, rowsBefore }: LedgerEntry, at: string): boolean {
    // A slow control's write may end with what the user typed meanwhile.
    if (this.form.edits.wasEdited(field, this.time)) return false;
    if (rowsBefore === undefined) return this.paths.has(at);
    const { length } = field.children();
    if (length >= rowsBefore) return false;
    const isInLostRow = (path: string): boolean =>
      path.startsWith(`${at}.`) && parseInt(path.slice(at.length + 1)) >= length;
    return this.paths.has(at) || [...this.paths].some(isInLostRow);
  }
}

/** Takes back the agents' values. Rows that an agent added stay once the user has typed in one. */
export function undo(form: ServedForm): void {
  const { agentValues, edits, view } = form;
  const holdsEntry = (field: Field): boolean => edits.holdsEntry(field);
  // Not by the survey, which lacks the rows that this undo has just brought back.
  const isUsers = ({ field, rowsBefore }: LedgerEntry): boolean => {
    const now = latestOf(field);
    if (rowsBefore === undefined) return holdsEntry(now);
    return now
      .children()
      .slice(rowsBefore)
      .some(([, row]) => someField(row, holdsEntry));
  };
  void form.write(async () => {
    // Or the click on "Undo" would make the user the author of all that is taken back.
    form.input.endGesture();
    agentValues.takeBack((entry) => !isUsers(entry));
  });
  agentValues.forget();
  view.model.markForCheck?.();
}
