import { DestroyRef, DOCUMENT, inject, Injectable, NgZone } from '@angular/core';
import {
  findAll,
  isIgnored,
  PAGE_PARTS,
  type PagePart,
  withAncestors,
} from 'ngx-model-context/internal/see';
import { Clock, elementsOf, Listeners } from 'ngx-model-context/internal/util';

const TEXT_BOX = `textarea, [contenteditable]:not([contenteditable=false]), input:not(
  [type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=hidden],
  [type=button], [type=submit], [type=reset], [type=image])`;

/** What the user is typing and has typed, anywhere on the page, under a form tool or not. */
@Injectable({ providedIn: 'root' })
export class UserTyping {
  private readonly document = inject(DOCUMENT);
  private readonly clock = inject(Clock);
  /** For each box that they have typed in and not submitted, what they left in it. */
  private readonly entries = new Map<Element, string>();
  private lastKeyAt = -Infinity;
  private isComposing = false;

  constructor() {
    const listeners = new Listeners(inject(NgZone));
    inject(DestroyRef).onDestroy(() => listeners.stop());
    // A mask may cancel the edit and set the text itself, which only `keyup` then shows.
    listeners.on(this.document, ['beforeinput', 'input', 'keyup'], (event) => this.onEdit(event));
    listeners.on(this.document, ['compositionend'], () => (this.isComposing = false));
    listeners.on(this.document, ['submit', 'reset'], ({ target }) => {
      for (const box of this.boxesIn(target as Element)) this.entries.delete(box);
    });
    this.findEarlierEntries();
  }

  /** Whether their next key is about to go to a text box. */
  get isTyping(): boolean {
    const { clock, document } = this;
    const isRecent = this.isComposing || clock.now() - this.lastKeyAt < clock.deadlines.typing;
    return isRecent && document.hasFocus() && focusedTextBox(document) !== undefined;
  }

  /**
   * Whether a part of the page holds something that they entered and have not submitted. With
   * `isSeenOnly`, a field that was dirty from the start does not count.
   */
  hasEntryIn(part: Element, isSeenOnly = false): boolean {
    const forms = [...PAGE_PARTS].filter((each) => each.holdsUsersEntries);
    const isUnsaved = (box: Element): boolean =>
      this.holdsEntry(box) && (isIgnored(box) || (formAround(box)?.holdsUsersEntries?.() ?? true));
    return (
      this.boxesIn(part).some(isUnsaved) ||
      forms.some(
        (form) => withAncestors(form.element).includes(part) && form.holdsUsersEntries!(isSeenOnly),
      )
    );
  }

  /** The app may have formatted their text since, or have put another record's in its place. */
  private holdsEntry(box: Element): boolean {
    const text = textOf(box);
    const isTheirs = essenceOf(text).includes(essenceOf(this.entries.get(box)!));
    return text !== '' && isTheirs && !box.matches('.ng-pristine:not(:focus)');
  }

  private boxesIn(part: Element): Element[] {
    return [...this.entries.keys()].filter((box) => withAncestors(box).includes(part));
  }

  private onEdit(event: Event): void {
    if (!event.isTrusted) return;
    const [box] = elementsOf(event);
    if (!box?.matches(TEXT_BOX)) return;
    if (event.type === 'keyup' && !this.entries.has(box)) return;
    if (!this.entries.has(box)) this.forgetRemovedBoxes();
    this.entries.set(box, textOf(box));
    if (event.type === 'keyup') return;
    this.lastKeyAt = this.clock.now();
    this.isComposing = (event as InputEvent).isComposing;
  }

  private forgetRemovedBoxes(): void {
    for (const box of this.entries.keys()) if (!box.isConnected) this.entries.delete(box);
  }

  /**
   * This code loads with a call, so the browser must tell what was typed before. It marks a box
   * that was edited and left. For the others it only knows that there is an edit to undo.
   */
  private findEarlierEntries(): void {
    const { document } = this;
    // jsdom, where apps' unit tests run, has no user.
    if (!navigator.userActivation?.hasBeenActive) return;
    const hasEdits = document.queryCommandEnabled('undo');
    const focused = hasEdits ? focusedTextBox(document) : undefined;
    const edited = `:user-valid, :user-invalid${hasEdits ? ', [contenteditable]' : ''}`;
    for (const box of Array.from(document.querySelectorAll(edited))) {
      if (box.matches(TEXT_BOX)) this.entries.set(box, textOf(box));
    }
    if (!focused) return;
    this.entries.set(focused, textOf(focused));
    if (formAround(focused)?.isTyping?.() ?? true) this.lastKeyAt = this.clock.now();
  }
}

/** What has the focus, also inside shadow roots. */
export function focusedElement(document: Document): HTMLElement | undefined {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused && focused !== document.body ? (focused as HTMLElement) : undefined;
}

export function focusedTextBox(document: Document): HTMLElement | undefined {
  const focused = focusedElement(document);
  return focused?.matches(TEXT_BOX) ? focused : undefined;
}

/** The element itself if it takes text, or else the first box in it. */
export function textBoxIn(element: HTMLElement): HTMLElement | undefined {
  return element.matches(TEXT_BOX) ? element : findAll(element, TEXT_BOX)[0];
}

function formAround(box: Element): PagePart | undefined {
  const around = withAncestors(box);
  return [...PAGE_PARTS].find((part) => part.holdsUsersEntries && around.includes(part.element));
}

function textOf(box: Element): string {
  return (box as HTMLInputElement).value ?? box.textContent;
}

function essenceOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
