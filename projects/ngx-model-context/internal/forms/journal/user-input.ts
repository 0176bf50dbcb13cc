import { elementsOf, Listeners } from 'ngx-model-context/internal/util';
import type { FormView } from '../form-view';
import { allSlots, type Slot } from '../survey/slot';
import type { EditLog } from './edit-log';

const NATIVE = 'input, select, textarea';
const POPUP = '[role=listbox], [role=menu], [role=grid], [role=dialog], [popover]';

/**
 * Tells the journal which fields the user edits. A native control says so with an `input` event. A
 * custom control or an "Add" button does not, so there the form is compared around a gesture.
 */
export class UserInput {
  /** The app's handlers are hearing a call's entry right now. */
  isEntering = false;
  /** The field whose text the user is composing with an IME. */
  composing: readonly Slot[] | undefined;
  private typed: { at: number; slots: readonly Slot[] } | undefined;
  private gesture: { slots: readonly Slot[]; event: Event } | undefined;
  /** The control of the last gesture in the form. Its popup may be anywhere on the page. */
  private lastUsed: readonly Slot[] = [];
  private writers = 0;
  private isInScriptedClick = false;
  private readonly listeners: Listeners;

  constructor(
    private readonly view: FormView,
    private readonly journal: EditLog,
  ) {
    const { element } = view;
    const page = element.ownerDocument;
    const listeners = (this.listeners = new Listeners(view.zone));
    // A control may be outside the form, and events may not leave a shadow root.
    for (const target of new Set([page, element.getRootNode()])) {
      listeners.on(target, ['beforeinput'], (event) => {
        if (event.isTrusted) journal.see(this.slotsAt(event));
      });
      listeners.on(target, ['input', 'change'], (event) => this.onInput(event));
    }
    const gestures = ['pointerdown', 'pointerup', 'click', 'keydown'];
    listeners.on(page, gestures, (event) => this.onGesture(event));
    listeners.on(element, ['compositionstart'], (event) => (this.composing = this.slotsAt(event)));
    listeners.on(element, ['compositionend', 'focusout'], (event) => {
      if (event.isTrusted || event.type === 'compositionend') this.composing = undefined;
    });
  }

  /** Whether the user is typing in the form, or has only just stopped. */
  isTyping(): boolean {
    const { clock } = this.view;
    const isRecent = this.typed && clock.now() - this.typed.at < clock.deadlines.typing;
    return Boolean(this.composing || isRecent);
  }

  isTypingIn({ field }: Slot): boolean {
    return this.isTyping() && Boolean(this.typed?.slots.some((slot) => slot.field === field));
  }

  /** While the library writes, only the events of real keys and clicks are the user's. */
  startWriting(): () => void {
    this.writers++;
    return () => this.writers--;
  }

  /** Records what the last gesture has changed so far. */
  recordGesture(): void {
    const { gesture, journal } = this;
    if (!gesture) return;
    if (!gesture.event.eventPhase) this.gesture = undefined;
    // A button that resets the form enters nothing.
    if (this.view.isUntouched()) return;
    const changed = gesture.slots.filter((slot) => journal.hasChanged(slot));
    // Picking a country may make the app clear the region, which is no edit of the user's.
    const used = changed.filter(({ field }) => this.lastUsed.some((slot) => slot.field === field));
    journal.see(used.length ? used : changed, 'user');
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
    const { journal, view } = this;
    const slots = this.slotsAt(event);
    if (!slots.length && !elementsOf(event).includes(view.element)) return;
    const isText = !elementsOf(event)[0].matches('select, [type=checkbox], [type=radio]');
    if (event.isTrusted && isText) this.typed = { at: view.clock.now(), slots };
    for (const slot of slots) {
      const write = journal.openForUser(slot);
      const isLate = slot.kind === 'value' && !slot.control?.isImmediate;
      view.clock.after(isLate ? view.clock.deadlines.debounce : 0, () =>
        journal.close(slot, write),
      );
    }
  }

  private onGesture(event: Event): void {
    if (!event.isTrusted) {
      // A script's `click()` on a checkbox makes the browser fire a trusted `input`.
      if (event.type !== 'click' || this.isInScriptedClick) return;
      this.isInScriptedClick = true;
      return queueMicrotask(() => (this.isInScriptedClick = false));
    }
    const { element, root, clock } = this.view;
    const path = elementsOf(event);
    const isInForm = path.includes(element);
    const isInPopup = path.some((each) => each.matches(POPUP) && !each.contains(element));
    if (!root || (!isInForm && !isInPopup)) return;
    const isTextKey = (event as KeyboardEvent).key?.length === 1 && path[0].matches(NATIVE);
    if (isTextKey) return;
    if (isInForm) this.lastUsed = this.slotsAt(event);
    const slots = this.gesture?.slots ?? allSlots(root);
    if (!this.gesture) this.journal.see(slots);
    this.gesture = { slots, event };
    // A drag goes on until the pointer is lifted.
    if (event.type !== 'pointerdown') clock.after(0, () => this.recordGesture());
  }

  private slotsAt(event: Event): Slot[] {
    const path = new Set(elementsOf(event));
    return (this.view.root ? allSlots(this.view.root) : []).filter(
      ({ kind, elements }) => kind === 'value' && elements.some((each) => path.has(each)),
    );
  }
}
