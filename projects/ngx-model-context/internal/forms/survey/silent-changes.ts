import { isDisplayed, isVisible } from 'ngx-model-context/internal/see';
import type { Control } from '../controls/control';
import { allSlots, type Slot } from './slot';

/** Notices, when asked, what no observer sees: styles, and the inputs of custom controls. */
export class SilentChanges {
  /** Whether the form can change in a way that even this would miss. */
  readonly mayMissChanges: boolean;
  private readonly controls: readonly Control[];
  private readonly last: unknown[];

  constructor(
    private readonly form: HTMLElement,
    root: Slot,
    hasLayout: boolean,
  ) {
    const slots = allSlots(root).filter((slot) => slot.kind === 'value');
    this.controls = slots.flatMap(({ control }) => control ?? []);
    // An `options` function need not read signals, an adapter's functions may rest on anything,
    // and observers stop at shadow roots.
    this.mayMissChanges =
      hasLayout ||
      slots.some(({ type, control }) => type?.choices === 'changing' || control?.fingerprint) ||
      root.elements.some((element) => element.shadowRoot || !form.contains(element));
    this.last = this.fingerprint();
  }

  /** How many things one check compares. */
  get size(): number {
    return this.last.length;
  }

  /** Whether there was such a change since the survey. */
  hasChanged(): boolean {
    const now = this.fingerprint();
    return (
      now.length !== this.size || now.some((each, index) => !Object.is(each, this.last[index]))
    );
  }

  /** Whether a style has clipped a control or moved it off the screen. This needs a layout. */
  hasLostControl(): boolean {
    return this.controls.some(({ lock, elements }) => !lock && !elements.some(isVisible));
  }

  private fingerprint(): unknown[] {
    const ofControls = this.controls.flatMap(({ elements, lock, fingerprint }) => [
      ...elements.map(lock === 'hidden' ? isVisible : isDisplayed),
      ...(fingerprint?.() ?? []),
    ]);
    return [this.form.isConnected, ...ofControls];
  }
}
