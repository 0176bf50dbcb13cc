import type { HandlerCall } from 'ngx-model-context/internal';
import type { LedgerEntry } from '../fill/fill-target';
import type { ServedForm } from '../served-form';
import { allSlots } from '../survey/slot';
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
  async restore(ledger: Ledger, call: HandlerCall): Promise<string[]> {
    const { form } = this;
    const restored = await form.write(async () => {
      const paths = form.agentValues.takeBack((entry, path) => this.wasLost(entry, path), [ledger]);
      if (paths.length) await form.view.update(call);
      return paths;
    });
    // A Signal Form makes new fields for rows that come back.
    const isBack = (path: string): boolean =>
      restored.some((list) => `${path}.`.startsWith(`${list}.`));
    for (const slot of allSlots(form.view.root)) {
      const path = slot.path.join('.');
      if (this.paths.has(path) && isBack(path) && !ledger.has(path)) form.edits.adopt(slot);
    }
    return restored;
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
  const slots = new Map(allSlots(view.root).map((slot) => [slot.field, slot]));
  const isUsers = ({ field, rowsBefore }: LedgerEntry): boolean => {
    const slot = slots.get(field);
    const lost = slot?.kind === 'list' ? slot.rows.slice(rowsBefore) : slot ? [slot] : [];
    return lost.flatMap((each) => allSlots(each)).some((each) => edits.holdsEntry(each));
  };
  void form.write(async () => {
    // Or the click on "Undo" would make the user the author of all that is taken back.
    form.input.endGesture();
    agentValues.takeBack((entry) => !isUsers(entry));
  });
  agentValues.forget();
  view.model.markForCheck?.();
}
