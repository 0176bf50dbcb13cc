import { DestroyRef } from '@angular/core';
import type { ModelSource } from '../models/form-model';
import { FormSession } from './form-session';
import type { SessionSetting } from './session-setting';
import { knownSecrets } from './survey/known-secrets';

// The entry to all the form code that only an agent needs. Nothing under it imports
// `@angular/forms` at run time: a bundler would keep those imports in every app's first download.

/** Starts serving a form, unless it went while the engine loaded. */
export function openSession(setting: SessionSetting, source: ModelSource): FormSession | undefined {
  const { observer, records } = setting.early;
  records.push(...(observer?.takeRecords() ?? []));
  observer?.disconnect();
  knownSecrets(setting.connection, setting.directive.toolname()).learn(records);
  return setting.injector.get(DestroyRef).destroyed ? undefined : new FormSession(setting, source);
}
