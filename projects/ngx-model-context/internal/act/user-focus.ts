import { type Injector, NgZone } from '@angular/core';
import { DIALOG, isDisplayed, isPresent } from 'ngx-model-context/internal/see';
import { Clock, elementsOf, Listeners } from 'ngx-model-context/internal/util';
import { focusedElement, focusedTextBox } from './user-typing';

/**
 * Keeps the user's place while a call opens a menu or a tab, to which a kit gives the focus. If they
 * go on typing, each key still goes to their text box. While that is in a closed tab, its text waits.
 */
export class UserFocus {
  /** The text box that they are in, if any. A click of theirs ends that. */
  box: HTMLElement | undefined;
  private focused: HTMLElement | undefined;
  private waitingText = '';
  private lastKeptAt = -Infinity;
  private readonly clock: Clock;
  private readonly listeners: Listeners;

  constructor(
    private readonly document: Document,
    injector: Injector,
  ) {
    this.focused = focusedElement(document);
    this.box = focusedTextBox(document);
    this.clock = injector.get(Clock);
    this.listeners = new Listeners(injector.get(NgZone));
    const window = document.defaultView!;
    this.listeners.on(window, ['keydown'], (event) => this.onKey(event as KeyboardEvent));
    this.listeners.on(window, ['pointerdown', 'beforeinput'], (event) => {
      if (!event.isTrusted) return;
      this.focused = this.box = event.type === 'beforeinput' ? focusedTextBox(document) : undefined;
    });
  }

  get hasWaitingText(): boolean {
    return this.waitingText !== '';
  }

  /** Their box has been made anew. They go on at the end of its text. */
  moveTo(box: HTMLElement): void {
    this.focused = this.box = box;
  }

  /** While their box is gone and they type on, lets them finish. */
  async awaitLastKey(signal: { readonly aborted: boolean }): Promise<void> {
    const { clock } = this;
    const hasEnded = (): boolean =>
      !this.box ||
      (isPresent(this.box) && isDisplayed(this.box)) ||
      clock.now() - this.lastKeptAt >= clock.deadlines.typing;
    await clock.until(hasEnded, clock.deadlines.loading, signal);
  }

  /** Gives the focus back, unless a dialog has taken it. It gives the text that found no box. */
  release(): string {
    this.listeners.stop();
    if (!this.hasDialogTakenIt()) this.restore();
    return this.waitingText;
  }

  private hasDialogTakenIt(): boolean {
    const dialog = focusedElement(this.document)?.closest(DIALOG);
    return Boolean(dialog && !dialog.contains(this.focused ?? null));
  }

  private onKey(event: KeyboardEvent): void {
    const { box } = this;
    if (!event.isTrusted || !box || this.hasDialogTakenIt()) return;
    if (event.key === 'Tab') {
      this.restore();
      this.focused = this.box = undefined;
    } else if (!this.restore()) this.keepForLater(event);
    // The browser types into what has the focus once the key's listeners have run.
    else if (elementsOf(event)[0] !== box) event.stopImmediatePropagation();
    // An open menu listens to the whole page's keys.
    else box.addEventListener('keydown', (own) => own.stopPropagation(), { once: true });
  }

  private keepForLater(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    this.lastKeptAt = this.clock.now();
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.key === 'Backspace') this.waitingText = [...this.waitingText].slice(0, -1).join('');
    else if (event.key === 'Enter' && this.box!.localName !== 'input') this.waitingText += '\n';
    else if ([...event.key].length === 1) this.waitingText += event.key;
  }

  /** Gives whether their element has the focus now. */
  private restore(): boolean {
    const { document, focused, waitingText } = this;
    // An element that has just been hidden keeps the focus until the next frame, and takes no text.
    if (!focused || !isDisplayed(focused)) return false;
    if (focusedElement(document) !== focused) focused.focus({ preventScroll: true });
    if (focusedElement(document) !== focused) return false;
    this.waitingText = '';
    // Nothing else makes an edit that the app and the browser's undo take for the user's.
    if (waitingText) document.execCommand('insertText', false, waitingText);
    return true;
  }
}
