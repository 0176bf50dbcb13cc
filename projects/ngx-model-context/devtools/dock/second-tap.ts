import { DestroyRef, DOCUMENT, ElementRef, inject, NgZone } from '@angular/core';
import { Listeners } from 'ngx-model-context/internal/util';

/** How close a second tap is to the first. */
const NEAR = { ms: 600, px: 32 };

const PRESS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

/**
 * A tap on the panel may fold or close it, so that the second of a double tap would land on the page,
 * perhaps on a submit button. This drops it, and a second tap on Call, which has become Cancel.
 * Needs the injection context of the panel.
 */
export function guardSecondTaps(): void {
  const panel: HTMLElement = inject(ElementRef).nativeElement;
  const listeners = new Listeners(inject(NgZone));
  inject(DestroyRef).onDestroy(() => listeners.stop());
  let first: { event: MouseEvent; target: Element | undefined } | undefined;

  // On the window it comes before a form's own listeners.
  const document = inject(DOCUMENT);
  listeners.on(document.defaultView ?? document, PRESS, (each) => {
    const event = each as PointerEvent;
    // A key's click has no count.
    if (!event.isTrusted || (event.type === 'click' && !event.detail)) return;
    const path = event.composedPath();
    const target = path.find((part): part is Element => part instanceof HTMLButtonElement);
    const isSecond = first && isNear(event, first.event);
    const isDouble = event.detail > 1 || event.pointerType === 'touch';

    if (isSecond && (target !== first!.target || (isDouble && target?.matches('.call')))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click') {
      first = target && path.includes(panel) ? { event, target } : undefined;
    }
  });
}

function isNear(event: MouseEvent, first: MouseEvent): boolean {
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  // The system's own time for a double click may be longer.
  return distance < NEAR.px && (event.detail > 1 || event.timeStamp - first.timeStamp < NEAR.ms);
}
