import { DestroyRef } from '@angular/core';
import { endEarlyWatch } from './early-watch';
import { FormSession } from './form-session';
import type { ModelSource } from './models/form-model';
import type { SessionSetting } from './session-setting';

// The entry to all the form code that only an agent needs. Nothing under it imports
// `@angular/forms` at run time: a bundler would keep those imports in every app's first download.

/** Starts serving a form, unless it went while the engine loaded. */
export function openSession(setting: SessionSetting, source: ModelSource): FormSession | undefined {
  if (!setting.injector.get(DestroyRef).destroyed) return new FormSession(setting, source);
  endEarlyWatch(setting);
  return undefined;
}
