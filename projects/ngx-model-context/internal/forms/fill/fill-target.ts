import type { Guard } from 'ngx-model-context/internal/act';
import type { Clock } from 'ngx-model-context/internal/util';
import type { Journal } from '../journal/journal';
import type { Sections } from '../layout/sections';
import type { Field } from '../models/field';
import type { FormModel, PlannedWrite } from '../models/form-model';
import type { Depth } from '../survey/live-survey';
import type { Slot } from '../survey/slot';

/** The form, as a fill needs it. */
export interface FillTarget {
  /** The latest survey. */
  readonly root: Slot;
  readonly model: Pick<FormModel, 'isSubmitting'>;
  readonly clock: Pick<Clock, 'now' | 'until' | 'deadlines'>;
  /** Renders, and looks at the outcome. */
  update(depth: Depth): Promise<void>;
  /** Makes many writes in a row cheap, until the returned function is called. */
  beginBatch(ahead: readonly PlannedWrite[]): () => void;
  inZone<T>(work: () => T): T;
  readonly sections?: Sections;
  readonly presses: Presses;
  /** Waits for what a press has set off, and gives whether the condition holds then. */
  settle(isMet: () => boolean): Promise<boolean>;
  /** Runs many presses, after each of which a survey of the whole form would take too long. */
  withoutSurveys(work: () => Promise<void>): Promise<void>;
  /** The wait within such work, for a condition that needs no survey. */
  settleQuickly(isMet: () => boolean): Promise<boolean>;
  /** Whether the field's value stays when its control is destroyed. */
  outlivesControl(slot: Slot): boolean;
}

/** The way to a form's own buttons. None of these presses submits it. */
export interface Presses {
  /** The text box that the user was in at the first press, unless they have left it. */
  readonly usersPlace: { element: HTMLElement; hasWaitingText: boolean } | undefined;
  /** Whether the last press has sent a request that writes. */
  readonly hasLastWritten: boolean;
  /** Gives the press, to be made at once, or throws the failure if it is not allowed. */
  allow(button: HTMLElement, guard?: Guard): Promise<() => void>;
  /** Asks a control's `toolConfirm`, and throws unless the user agrees. */
  requireConsent(control: Element): Promise<void>;
  /** Whether the user has typed in it, for a box that is none of the form's fields. */
  holdsEntry(box: Element): boolean;
  /** For the user's undo, which cannot wait. */
  pressToUndo(button: HTMLElement): void;
}

/** What a fill asks of its call. */
export interface FillHooks {
  readonly journal: Journal;
  readonly signal: { readonly aborted: boolean };
  /** The journal's time at the call's start, and that from which the user's entries are unsaved. */
  readonly start: number;
  readonly usersSince: number;
  /** Whether the user has edited the field since the call began. Then it is not written. */
  isUsers(field: Field): boolean;
  /** Whether the app is still loading something that the call set off. */
  isLoading(): boolean;
  saveButton(): HTMLElement | undefined;
  /** The failure for a section that does not open. */
  stuck(label: string): unknown;
}

/** Looks at the form again and again, and resolves to whether `isMet` came true in time. */
export function watchUntil(
  { clock, update }: FillTarget,
  { signal }: FillHooks,
  isMet: () => boolean,
  { ms, depth = 'styles' }: { ms: number; depth?: Depth },
): Promise<boolean> {
  return clock.until(async () => isMet() || (await update(depth), isMet()), ms, signal);
}
