import type { WritableSignal } from '@angular/core';
import type { FormButtons } from '../form-buttons';
import type { Journal } from '../journal/journal';

/**
 * - `filled`: a call has filled the form, and waits.
 * - `left`: its call failed, so the form is marked while it holds an agent's value.
 * - `cancelled`: only those values are marked.
 */
export type MarkState = 'filled' | 'left' | 'cancelled' | 'submitted';

/** Shows the user what an agent has filled, with the classes that `styles.css` outlines. */
export class Marks {
  private state: MarkState = 'cancelled';
  private readonly marked = new Map<string, ReadonlySet<Element>>();

  constructor(
    private readonly form: HTMLElement,
    private readonly journal: Journal,
    private readonly buttons: FormButtons,
    private readonly active: WritableSignal<boolean>,
  ) {}

  /** Brings the marks up to date. A render may have replaced an element. */
  show(state = this.state): void {
    this.state = state;
    const held = state === 'submitted' ? [] : this.journal.agentEdits();
    const isActive = state === 'filled' || (state === 'left' && held.length > 0);
    const save = isActive ? this.buttons.save()?.element : undefined;
    const controls = held.flatMap(({ slot }) => (slot.kind === 'value' ? slot.elements : []));
    this.set('tool-form-active', isActive ? [this.form] : []);
    this.set('tool-submit-active', save ? [save] : []);
    this.set('tool-field-filled', controls);
    this.active.set(isActive);
  }

  private set(name: string, elements: readonly Element[]): void {
    const now = new Set(elements);
    for (const element of this.marked.get(name) ?? []) {
      if (!now.has(element)) element.classList.remove(name);
    }
    // `add` would count as a change of the DOM even where the class is there already.
    for (const element of now) element.classList.toggle(name, true);
    this.marked.set(name, now);
  }
}
