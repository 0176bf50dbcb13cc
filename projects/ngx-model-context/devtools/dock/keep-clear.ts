import { afterNextRender, DestroyRef, Directive, ElementRef, inject, NgZone } from '@angular/core';
import { BUTTON, withAncestors } from 'ngx-model-context/internal/see';
import { auditTime, fromEvent, merge, Observable, type Subscription } from 'rxjs';

const PRESSABLE = `${BUTTON}, a[href], input, select, textarea, iframe, [tabindex="0"]`;
/** A page that keeps changing is looked at no more often than this. */
const PAUSE_MS = 250;
/** In pixels: between the points that are tried, and between the launcher and what it clears. */
const STEP = 12;

/** Lifts the launcher over the app's controls that no scrolling would bring out from under it. */
@Directive({ selector: '[mcKeepClear]' })
export class KeepClear {
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;
  private lift = 0;

  constructor() {
    const zone = inject(NgZone);
    let watching: Subscription | undefined;
    afterNextRender(() => {
      watching = zone.runOutsideAngular(() =>
        changesOf(this.element.ownerDocument).subscribe(() => this.place()),
      );
    });
    inject(DestroyRef).onDestroy(() => watching?.unsubscribe());
  }

  private place(): void {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    // An open panel has made room for itself.
    if (!width || this.element.matches('.open')) return;
    const restingTop = y + this.lift;
    let top = restingTop;
    for (let tops: number[]; top > restingTop / 2; top = Math.min(...tops) - STEP - height) {
      tops = this.controlsAt(new DOMRect(x, top, width, height)).map((box) => box.top);
      if (!tops.length) break;
    }
    this.lift = top > restingTop / 2 ? restingTop - top : 0;
    this.element.style.setProperty('--lift', `${this.lift}px`);
  }

  private controlsAt({ left, right, top, bottom }: DOMRect): DOMRect[] {
    const found = new Set<Element>();
    for (let x = left; x <= right; x += STEP) {
      for (let y = top; y <= bottom; y += STEP) {
        const [under] = this.element.ownerDocument
          .elementsFromPoint(x, y)
          .filter(({ localName }) => localName !== 'model-context-inspector');
        const control = under?.closest(PRESSABLE);
        if (control) found.add(control);
      }
    }
    // A large one, such as a region that takes the focus, can be pressed elsewhere.
    return [...found]
      .filter(staysInPlace)
      .map((control) => control.getBoundingClientRect())
      .filter((box) => box.height < top / 2);
  }
}

function changesOf(document: Document): Observable<unknown> {
  const mutations = new Observable<void>((subscriber) => {
    const observer = new MutationObserver(() => subscriber.next());
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    subscriber.next();
    return () => observer.disconnect();
  });
  const events = ['resize', 'transitionend', 'animationend'].map((type) =>
    fromEvent(document.defaultView!, type),
  );
  return merge(mutations, ...events).pipe(auditTime(PAUSE_MS));
}

/** Whether it is fixed, or is in nothing that scrolls. */
function staysInPlace(control: Element): boolean {
  for (const each of withAncestors(control)) {
    const { position, overflowY } = getComputedStyle(each);
    const canScroll =
      each === each.ownerDocument.scrollingElement || ['auto', 'scroll'].includes(overflowY);
    if (each !== control && canScroll && each.scrollHeight > each.clientHeight) return false;
    if (position === 'fixed' || position === 'sticky') return true;
  }
  return true;
}
