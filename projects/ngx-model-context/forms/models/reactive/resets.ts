import { afterEveryRender } from '@angular/core';
import { type AbstractControl, FormResetEvent } from '@angular/forms';
import type { ModelSetting } from '../form-model';
import { childControls } from './reactive-field';

/** A group forgets its disabled controls, so disabling the edited ones would look like a reset. */
export function isUntouched(control: AbstractControl): boolean {
  return (
    control.pristine &&
    control.untouched &&
    childControls(control).every(([, child]) => isUntouched(child))
  );
}

/** Tells of each reset of `root`: at once if it has an event, or else after the next render. */
export function watchResets(
  root: AbstractControl,
  onReset: () => void,
  { injector, observeMethod }: ModelSetting,
): () => void {
  let isUntold = false;
  // Locking a control clears the marks that only its groups and lists bear. So cleared marks
  // tell of a reset only once every control has had one, or the app has cleared them itself.
  let marksTell = false;
  const tell = (): void => {
    isUntold = false;
    onReset();
  };

  root.markAsDirty();
  const stops = [
    observeMethod(root, 'reset', () => (isUntold = true)),
    observeMethod(root, 'markAllAsTouched', () => (marksTell = true)),
    observeMethod(root, 'markAsPristine', () => (marksTell = true)),
  ];
  const events = root.events.subscribe((event) => {
    if (event instanceof FormResetEvent && event.source === root) tell();
  });
  const renders = afterEveryRender(
    () => {
      if (isUntold || (marksTell && isUntouched(root))) tell();
    },
    { injector },
  );
  return () => {
    events.unsubscribe();
    renders.destroy();
    for (const stop of stops) stop();
  };
}
