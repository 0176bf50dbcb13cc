import { type Injector, NgZone } from '@angular/core';
import { Listeners } from 'ngx-model-context/internal/util';
import { press } from './press';

/** Submits a form that has no button, as Enter in its only field does. */
export function submitDirectly(form: HTMLElement): void {
  // A control's name can shadow the form's own method.
  HTMLFormElement.prototype.requestSubmit.call(form);
}

/** Shows the app a copy of a submit event that was stopped. It gives whether a listener prevented it. */
export function repeatSubmit(form: HTMLElement, copy: SubmitEvent): boolean {
  return !form.dispatchEvent(copy);
}

/** Runs a press that must submit nothing. An app's Add button may lack a type, and so would. */
export function withoutSubmit(element: Element, injector: Injector, work: () => void): void {
  const listeners = new Listeners(injector.get(NgZone));
  listeners.on(element.ownerDocument, ['submit'], (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  work();
  listeners.stop();
}

/** For the user's own undo, on a button that has no `toolConfirm`. */
export function pressUnasked(button: HTMLElement, injector: Injector): void {
  withoutSubmit(button, injector, () => injector.get(NgZone).run(() => press(button)));
}

/** Runs a press that may submit a form. One that no handler takes would load a page. */
export function withoutPageLoad(element: Element, injector: Injector, work: () => void): void {
  const listeners = new Listeners(injector.get(NgZone));
  const prevent = (event: Event): void => event.preventDefault();
  listeners.on(element.ownerDocument, ['submit'], prevent, { capture: false });
  work();
  listeners.stop();
}
