import { effect, type Injector, untracked } from '@angular/core';
import type { FieldTree, submit } from '@angular/forms/signals';
import { wrap } from 'ngx-model-context/internal/util';
import type { CallListener } from '../form-model';
import type { SignalField } from './signal-field';

// `submit()` marks its form as touched once it has found an action, and just before it runs that.
// Nothing else shows an instant action: `submitting()` is false again before any effect runs.

/** Runs the form's own action. It gives `undefined` if the form has none. */
export function runAction(
  tree: FieldTree<unknown>,
  run: typeof submit,
): Promise<boolean> | undefined {
  let hasAction = false;
  const stop = wrap(tree(), 'markAsTouched', (mark) => ((hasAction = true), mark()));
  const outcome = run(tree);
  stop();
  if (hasAction || tree().submitting()) return outcome;
  // The rejection only says that there is no action.
  outcome.catch(() => undefined);
  return undefined;
}

/** Tells of the submits and resets of `root`, which is `submitted` or a step of it. */
export function watchSubmits(
  root: SignalField,
  submitted: SignalField,
  listener: CallListener,
  injector: Injector,
): () => void {
  const { state } = root;
  // `reset()` has no event, but it leaves the root pristine.
  state.markAsDirty();
  const following = effect(
    () => {
      const wasReset = !state.dirty() && !root.isLocked();
      state.submitting();
      untracked(() => {
        listener.submitChanged();
        if (wasReset) listener.reset();
      });
    },
    { injector },
  );
  const touched = (): void => {
    untracked(() => listener.maySubmit?.());
    // This is queued ahead of the microtask in which an instant action ends.
    queueMicrotask(() => listener.submitChanged());
  };
  const stops = [...new Set([root, submitted])].map((each) =>
    wrap(each.state, 'markAsTouched', (mark) => (touched(), mark())),
  );
  return () => {
    following.destroy();
    for (const stop of stops) stop();
  };
}
