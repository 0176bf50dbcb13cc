import { DestroyRef } from '@angular/core';
import type { ModelSource } from '../models/form-model';
import { SignalModel, type SignalSource } from '../models/signal/signal-model';
import { FormSession } from './form-session';
import type { SessionSetting } from './session-setting';
import { knownSecrets } from './survey/known-secrets';

// The entry to all the form code that only an agent needs. Nothing under it imports
// `@angular/forms` at run time: a bundler would keep those imports in every app's first download.

export type FormSource = SignalSource | ModelSource;

/** Starts serving a form, unless it went while the engine loaded. */
export function openSession(setting: SessionSetting, source: FormSource): FormSession | undefined {
  const { observer, records } = setting.early;
  records.push(...(observer?.takeRecords() ?? []));
  observer?.disconnect();
  knownSecrets(setting.connection, setting.directive.toolname()).learn(records);
  if (setting.injector.get(DestroyRef).destroyed) return undefined;
  return new FormSession(
    setting,
    'open' in source
      ? source
      : { identity: source.tree, open: ({ injector }) => new SignalModel(source, injector) },
  );
}
