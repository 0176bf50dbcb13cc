import { afterNextRender, Directive, ElementRef, inject, NgZone, DestroyRef } from '@angular/core';
import { Listeners } from 'ngx-model-context/internal/util';

/**
 * The CDK shows its dialogs as popovers, which lie above any `z-index`. This joins them in the top
 * layer, and goes in again after each, so that the inspector can be used on a dialog's form.
 */
@Directive({ selector: '[mcStayOnTop]', host: { popover: 'manual' } })
export class StayOnTop {
  constructor() {
    const element: HTMLElement = inject(ElementRef).nativeElement;
    const listeners = new Listeners(inject(NgZone));
    inject(DestroyRef).onDestroy(() => listeners.stop());
    const raise = (): void => {
      // jsdom, where apps' unit tests run, has no popovers.
      if (!element.isConnected || !element.togglePopover) return;
      element.togglePopover(false);
      element.togglePopover(true);
    };

    afterNextRender(() => {
      raise();
      listeners.on(element.ownerDocument, ['toggle'], ({ target }) => {
        if ((target as HTMLElement).popover) raise();
      });
    });
  }
}
