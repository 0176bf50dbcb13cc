import { afterEveryRender } from '@angular/core';
import type { AbstractControl } from '@angular/forms';
import { wrap } from 'ngx-model-context/internal/util';
import type { ModelSetting } from '../form-model';
import { childControls } from './controls';

/** A group forgets its disabled controls, so disabling the edited ones would look like a reset. */
export function isUntouched(control: AbstractControl): boolean {
  return (
    control.pristine &&
    control.untouched &&
    childControls(control).every(([, child]) => isUntouched(child))
  );
}

/** Tells of each reset of `root`, which may have no event. */
export function watchResets(
  root: AbstractControl,
  onReset: () => void,
  { injector }: ModelSetting,
): () => void {
  // Locking a control clears the flags that only its groups and lists bear. So cleared flags
  // mean a reset only once every control has had one, or the app has cleared them itself.
  let clearedFlagsMeanReset = false;
  const noteFlags = (mark: () => void): void => ((clearedFlagsMeanReset = true), mark());

  root.markAsDirty();
  const stops = [
    wrap(root, 'reset', (reset) => (reset(), onReset())),
    wrap(root, 'markAllAsTouched', noteFlags),
    wrap(root, 'markAsPristine', noteFlags),
  ];
  const renders = afterEveryRender(() => clearedFlagsMeanReset && isUntouched(root) && onReset(), {
    injector,
  });
  return () => {
    renders.destroy();
    for (const stop of stops) stop();
  };
}
