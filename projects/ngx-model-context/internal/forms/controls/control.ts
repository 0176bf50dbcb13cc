import type { InputEvents } from 'ngx-model-context/internal/act';
import type { ControlDescription } from 'ngx-model-context/internal/kits/controls';
import type { Labels } from 'ngx-model-context/internal/see';
import type { CallCode } from 'ngx-model-context/internal/util';

/** Why a person could not use a control now. `absent` and `hidden` say only what we can see. */
export type Lock = 'disabled' | 'loading' | 'readonly' | 'hidden' | 'absent';

/** A value on its way into a control. */
export interface Entry {
  /** As the agent sent it. */
  readonly json: unknown;
  /** As the model should hold it. */
  readonly value: unknown;
}

/** What the engine knows of a field's widget, whoever made it. */
export interface Control extends Omit<ControlDescription, 'kind' | 'enter' | 'locked'> {
  /** The model has what is entered at once and unchanged, with no render between. */
  readonly isImmediate?: boolean;
  /** It is entered through a native control in it, and decides what the model hears, and when. */
  readonly isIndirect?: boolean;
  /** Its `kind`, `multiple` and limits are the whole truth, whatever the model holds. */
  readonly isDescribed?: boolean;
  /** It takes only values that cannot be read from it. */
  readonly hidesChoices?: boolean;
  /** Missing where the control alone does not decide it. */
  readonly kind?: ControlDescription['kind'];
  readonly elements: readonly HTMLElement[];
  /** The one native input that shows its value, whose `type` says how that is spelt. */
  readonly input?: HTMLInputElement;
  /** It gives text whatever the model held, as Angular's default accessor does. */
  readonly givesText?: boolean;
  readonly lock?: Lock;
  /**
   * Gives a function that enters it as a person would, or nothing if the model must be
   * written. The function may still give `false`, or a promise of it, to say the same.
   */
  entering?(entry: Entry): ((events: InputEvents) => unknown) | undefined;
  /** What it holds outside the DOM, where no observer sees a change. Compare it item by item. */
  fingerprint?(): unknown[];
}

/** What reading a control needs of the survey. */
export interface ControlContext {
  readonly labels: Labels;
  /** Gives code that loads on demand. While it is not there, the survey is taken again once it is. */
  need<T>(code: CallCode<T>): T | undefined;
  /** Whether only a closed tab or panel hides it. */
  isFolded(element: HTMLElement): boolean;
}
