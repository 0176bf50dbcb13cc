import { submitButtons } from './submit-buttons';
import type { CallListener } from '../../models/form-model';
import type { FormView } from '../form-view';

export interface PageListener extends CallListener {
  submit(event: SubmitEvent): void;
  clickedSubmit(event: Event): void;
  aborted(): void;
}

/** Tells a call of all that can end it, until the returned function is called. */
export function listenToPage(view: FormView, signal: AbortSignal, hear: PageListener): () => void {
  const { element, model } = view;
  const stops = [model.watch(hear)];
  const on = (
    target: EventTarget,
    type: string,
    capture: boolean,
    listener: EventListener,
  ): void => {
    target.addEventListener(type, listener, capture);
    stops.push(() => target.removeEventListener(type, listener, capture));
  };

  const root = element.getRootNode();
  on(root, 'submit', true, (event) => {
    if (event.target === element) view.inZone(() => hear.submit(event as SubmitEvent));
  });
  on(root, 'click', true, (event) => {
    const isSubmit = submitButtons(element).all.some((each) => each.contains(event.target as Node));
    if (isSubmit) hear.clickedSubmit(event);
  });
  // After the app's own listeners, which may prevent it.
  on(element, 'reset', false, (event) => event.defaultPrevented || hear.reset());
  on(signal, 'abort', false, () => hear.aborted());
  return () => stops.forEach((stop) => stop());
}
