import { untracked } from '@angular/core';
import type { FieldTree } from '@angular/forms/signals';
import { RESPONDERS } from './responders';

/**
 * Inside a submit action: sets what the agent gets if the action succeeds. `value` is JSON or a
 * promise of it. It does nothing when no agent is waiting for this form.
 */
export function respondWith<TModel>(form: FieldTree<TModel>, value: unknown): void {
  untracked(() => RESPONDERS.forEach((respond) => respond(form as FieldTree<unknown>, value)));
}
