import type { Injector } from '@angular/core';
import type { Path } from 'ngx-model-context/internal';
import type { Field } from './field';

/** A whole form, whatever its kind. */
export interface FormModel {
  readonly root: Field;
  /** There is no form object. */
  readonly isEmpty?: boolean;
  /** Runs before the fields are read, with the content of closed tabs. False while controls are still joining. */
  prepare?(detached: readonly Element[]): boolean;
  /** Whether a Signal Form's field of that name is in the same form, offered or not. */
  hasFieldNamed?(name: string): boolean;
  /** Whether something that the schema rests on has changed since this was last asked. */
  takeChange(): boolean;
  /** Whether `takeChange()` can miss nothing. A validator's function can change its mind unseen. */
  readonly noticesAll: boolean;
  /** Has the next render show what was written, in a kind of form that is not made of signals. */
  markForCheck?(): void;
  isDisabled(): boolean;
  isSubmitting(): boolean;
  /** Whether nobody has typed in it or visited it. */
  isUntouched(): boolean;
  /** Whether a submit would meet errors. */
  isInvalid(): boolean;
  /** Whether a submit would reach further than the offered part, so that only the user may. */
  readonly submitsMore: boolean;
  /** Whether the form applies what a render found a microtask later, as `ngModel` does. */
  readonly settlesAfterRender?: boolean;
  /** Commits what the user has typed, except in the `spared` fields, and marks all as touched. */
  commit(spared?: readonly Field[]): void;
  /** Drops a server's errors from fields, as editing them would. */
  forgetErrors(fields: readonly Field[]): void;
  /** Whether, with no action, Angular would stop a submit's page load though no handler is known. */
  swallowsSubmit(): boolean;
  /** Runs the form's own action, if it has one. That resolves to false for returned errors. */
  runAction?(): Promise<boolean> | undefined;
  /** Reports to one call until the returned function is called. */
  watch(listener: CallListener): () => void;
  close(): void;
}

export interface PlannedWrite {
  readonly field: Field;
  readonly path: Path;
  readonly value: unknown;
}

export interface CallListener {
  reset(): void;
  /** The app may be about to run an action, which `submitChanged()` would then show. */
  maySubmit?(): void;
  /** `isSubmitting()` may have changed. */
  submitChanged(): void;
  respond?(value: unknown): void;
}

export interface ModelSetting {
  readonly element: HTMLElement;
  readonly injector: Injector;
  /** Asks for `takeChange()` to be called, though no render may come. */
  changed(): void;
  /** Warns once, in development builds. */
  warn(message: string): void;
}

/** How a directive hands over its form. */
export interface ModelSource {
  /** Changes when the directive is given another form. */
  identity(): unknown;
  open(setting: ModelSetting): FormModel;
}
