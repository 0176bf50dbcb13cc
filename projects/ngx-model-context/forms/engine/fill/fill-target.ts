import type { Field } from '../../models/field';
import type { FormModel } from '../../models/form-model';
import type { Depth } from '../survey/live-survey';
import type { Slot } from '../survey/slot';

/** The form, as a fill needs it. */
export interface FillTarget {
  /** The latest survey. */
  readonly root: Slot;
  readonly model: Pick<FormModel, 'beginBatch' | 'isSubmitting'>;
  /** Renders, and looks at the outcome. */
  update(depth: Depth): Promise<void>;
  inZone<T>(work: () => T): T;
}

/** What a fill asks of its call. */
export interface FillHooks {
  isOver(): boolean;
  /** Whether the user has edited the field since the call began. Then it is not written. */
  isUsers(field: Field): boolean;
  /** Whether the app is still loading something that the call set off. */
  isLoading(): boolean;
  /** No single wait is longer. */
  readonly maxWaitMs: number;
}

/** One thing that a fill has changed. */
export interface LedgerEntry {
  readonly field: Field;
  readonly elements: readonly HTMLElement[];
  /** Set where the change is to a list's length. */
  readonly rowsBefore?: number;
  /** Whether the field still holds what the fill left in it. */
  stillHolds(): boolean;
  /** Puts back what it held before, removed rows too. Take entries back last first. */
  takeBack(): void;
}
