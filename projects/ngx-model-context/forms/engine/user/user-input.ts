import type { FormView } from '../form-view';
import { elementsOf, Listeners } from '../listeners';
import { allSlots, type Slot } from '../survey/slot';
import { Snapshot } from './snapshot';

const PAUSE_MS = 2000;
const NATIVE = 'input, select, textarea';
const POPUP = '[role=listbox], [role=menu], [role=grid], [role=dialog], [popover]';

/**
 * Sees which fields the user edits. A native control says so with an `input` event. A custom
 * control or an "Add" button does not, so there the form is compared before and after a gesture.
 */
export class UserInput {
  /** While the library writes, only the events of real keys and clicks are the user's. */
  writers = 0;
  /** The field whose text the user is composing with an IME. */
  composing: readonly Slot[] | undefined;
  private typed: { at: number; slots: readonly Slot[] } | undefined;
  private readonly edited = new Set<Slot>();
  private gesture: { before: Snapshot; event: Event } | undefined;
  /** The control of the last gesture in the form. Its popup may be anywhere on the page. */
  private lastUsed: readonly Slot[] = [];
  private isInScriptedClick = false;
  private readonly listeners = new Listeners();

  /** `settle` is called once the app has handled an edit. */
  constructor(
    private readonly view: FormView,
    private readonly settle: () => void,
  ) {
    const { element } = view;
    const page = element.ownerDocument;
    const on = this.listeners.on.bind(this.listeners);
    // On both: a control may be outside the form, and events may not leave a shadow root.
    for (const target of [page, element])
      on(target, ['input', 'change'], (event) => this.onInput(event));
    on(page, ['pointerdown', 'pointerup', 'click', 'keydown'], (event) => this.onGesture(event));
    on(element, ['compositionstart'], (event) => (this.composing = this.slotsAt(event)));
    on(element, ['compositionend', 'focusout'], (event) => {
      if (event.isTrusted || event.type === 'compositionend') this.composing = undefined;
    });
  }

  /** Whether the user is typing in the form, or stopped less than 2 seconds ago. */
  isTyping(): boolean {
    return Boolean(this.composing || (this.typed && Date.now() - this.typed.at < PAUSE_MS));
  }

  isTypingIn({ field }: Slot): boolean {
    return this.isTyping() && Boolean(this.typed?.slots.some((slot) => slot.field === field));
  }

  takeEdited(): Slot[] {
    const { gesture, view } = this;
    // A button that resets the form enters nothing.
    const changed = gesture && !view.model.isUntouched() ? gesture.before.changed() : [];
    // Picking a country may make the app clear the region, which is no edit of the user's.
    const used = changed.filter(({ field }) => this.lastUsed.some((slot) => slot.field === field));
    const edited = [...this.edited, ...(used.length ? used : changed)];
    const isUnderWay = gesture?.event.eventPhase;
    this.gesture = isUnderWay ? { ...gesture, before: new Snapshot(view.root) } : undefined;
    this.edited.clear();
    return edited;
  }

  /** The form is being submitted or reset: the typing is over, and what changes now is the app's. */
  endGesture(): void {
    this.gesture = this.typed = undefined;
  }

  close(): void {
    this.listeners.stop();
  }

  private onInput(event: Event): void {
    if (this.writers && (!event.isTrusted || this.isInScriptedClick)) return;
    // A real `change` only repeats an `input`, on leaving a field that an agent may have set since.
    if (event.isTrusted && event.type === 'change') return;
    const slots = this.slotsAt(event);
    if (!slots.length && !elementsOf(event).includes(this.view.element)) return;
    const isText = !elementsOf(event)[0].matches('select, [type=checkbox], [type=radio]');
    if (event.isTrusted && isText) this.typed = { at: Date.now(), slots };
    for (const slot of slots) this.edited.add(slot);
    setTimeout(this.settle);
  }

  private onGesture(event: Event): void {
    if (!event.isTrusted) {
      // A script's `click()` on a checkbox makes the browser fire a trusted `input`.
      this.isInScriptedClick = true;
      return queueMicrotask(() => (this.isInScriptedClick = false));
    }
    const { element, root } = this.view;
    const path = elementsOf(event);
    const isInForm = path.includes(element);
    const isInPopup = path.some((each) => each.matches(POPUP) && !each.contains(element));
    if (!root || (!isInForm && !isInPopup)) return;
    if (isInForm) this.lastUsed = this.slotsAt(event);
    const isTextKey = (event as KeyboardEvent).key?.length === 1 && path[0].matches(NATIVE);
    if (isTextKey) return;
    this.gesture = { before: this.gesture?.before ?? new Snapshot(root), event };
    // A drag goes on until the pointer is lifted.
    if (event.type !== 'pointerdown') setTimeout(this.settle);
  }

  private slotsAt(event: Event): Slot[] {
    const path = new Set(elementsOf(event));
    return (this.view.root ? allSlots(this.view.root) : []).filter(
      ({ kind, elements }) => kind === 'value' && elements.some((each) => path.has(each)),
    );
  }
}
