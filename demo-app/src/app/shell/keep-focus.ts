import { Directive, afterEveryRender } from '@angular/core';

/**
 * When the control that has the focus goes or is disabled, what held it takes the focus, and Tab goes
 * on from there. A neighbouring button would not do: one Enter too many would press it.
 */
@Directive({ selector: '[appKeepFocus]', host: { '(focusin)': 'remember($event)' } })
export class KeepFocus {
  /** The control, and then all that holds it. */
  private path: HTMLElement[] = [];

  constructor() {
    afterEveryRender(() => {
      const [control, ...holders] = this.path;
      const { activeElement, body } = document;
      if (!control || (isUsable(control) && activeElement === control)) return;
      this.path = [];
      if (isUsable(control) || (activeElement !== control && activeElement !== body)) return;

      const holder = holders.find((each) => isUsable(each) && each.closest('main'));
      const next = holder ?? document.querySelector('main')!;
      next.tabIndex = -1;
      next.focus({ preventScroll: true });
    });
  }

  protected remember(event: FocusEvent): void {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    // The inspector, in its shadow root, looks after itself.
    this.path = path[0] === event.target ? path : [];
  }
}

function isUsable(element: HTMLElement): boolean {
  return element.getClientRects().length > 0 && !element.matches(':disabled');
}
