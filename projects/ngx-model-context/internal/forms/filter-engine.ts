import { signal } from '@angular/core';
import { CallCode } from 'ngx-model-context/internal/util';
import type { Filter, FilterSetting } from './api/filter';
import { FormView } from './form-view';
import { emptyModel } from './models/empty-model';
import { ServedForm } from './served-form';
import { knownSecrets } from './survey/known-secrets';
import { readValues } from './survey/read-values';
import { inputSchemaOf } from './survey/survey';

const code = new CallCode(() => import('./calls/enter-filter'));

/** Serves a list's search controls as a form of loose fields that has no tool of its own. */
export function openFilter(
  { element, injector, connection, toolName }: FilterSetting,
  changed: () => void,
): Filter {
  const warn = (): void => undefined;
  const view = new FormView(
    { identity: () => element, open: () => emptyModel(element) },
    {
      ...{ element, injector, warn, surveyed: changed },
      options: () => ({ listsRequired: false, secrets: knownSecrets(connection, toolName()) }),
      track: (work) => connection.track(work),
    },
  );
  const directive = {
    toolname: () => undefined,
    toolRead: () => undefined,
    toolAutosave: () => true,
  };
  const form = new ServedForm(
    view,
    { element, directive, state: { active: signal(false) } } as never,
    warn,
  );
  return {
    fields: () => view.root && inputSchemaOf(view.root).properties,
    values: () => (view.root ? (readValues(view.root) as object) : {}),
    rendered: () => view.survey.rendered(),
    enter: async (...call) => (await code.load(), code.module.enterFilter(form, ...call)),
    pressEnter: (call) => code.module.pressEnter(form, call),
    close: () => form.close(),
  };
}
