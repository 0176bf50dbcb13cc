import type { Control } from '../../models/field';
import { allSlots, type Slot } from './slot';
import { materialOptions } from '../../controls/options';

/** Notices, when asked, the changes that leave no trace in a form's own DOM. */
export class UnseenChanges {
  /** Whether the form can change in a way that neither this nor any observer would notice. */
  hasBlindSpots = true;
  /** Controls that keep their choices out of the DOM. */
  private opaque: Control[] = [];
  private last: unknown[] = [];

  constructor(private readonly form: HTMLFormElement) {}

  /** Starts from a new survey. */
  follow(root: Slot): void {
    const slots = allSlots(root).filter((slot) => slot.kind === 'value');
    this.opaque = slots
      .flatMap((slot) => (slot.type?.choices ? slot.field.controls() : []))
      .filter(materialOptions);
    // An `options` function need not read signals, and observers stop at shadow roots.
    this.hasBlindSpots =
      slots.some((slot) => slot.type?.choices === 'fluid') ||
      root.elements.some((element) => element.shadowRoot || !this.form.contains(element));
    this.take();
  }

  /** Whether there was such a change since this was last asked. */
  take(): boolean {
    const before = this.last;
    const choices = this.opaque.flatMap((control) => materialOptions(control)!.options!);
    const now = (this.last = [this.form.isConnected, ...choices.flatMap(Object.values)]);
    return now.length !== before.length || now.some((each, index) => each !== before[index]);
  }
}
