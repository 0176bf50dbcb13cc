import { NgZone, type ProviderToken, runInInjectionContext, untracked } from '@angular/core';
import type { ReadRequest, RequestReader } from 'ngx-model-context';
import type { HandlerCall, RequestReaderKey } from 'ngx-model-context/internal';
import { redact, secretsOnPage } from 'ngx-model-context/internal/see/reading';
import { isPlainObject, isToolError } from 'ngx-model-context/internal/util';
import type { Ending } from './app-request';

const KEY: RequestReaderKey = 'ngx-model-context request reader';

/** What the app's own conventions make of a response, if anything. */
export type AskReader = (request: ReadRequest) => Ending | 'read' | undefined;

/** The app's `withRequestReader`, if it has one. No secret of the page's leaves in what it says. */
export function readerOf(call: HandlerCall): AskReader | undefined {
  const { injector } = call;
  const read = injector.get(KEY as unknown as ProviderToken<RequestReader>, null);
  if (!read) return undefined;
  // A form may be emptied or gone by the time of the response.
  const secretsAtStart = secretsOnPage();

  const ask = (request: ReadRequest): unknown => {
    try {
      return injector
        .get(NgZone)
        .run(() => untracked(() => runInInjectionContext(injector, () => read(request))));
    } catch (error) {
      if (isToolError(error)) return error;
      call.toFailure(error);
      return undefined;
    }
  };
  return (request) => {
    const said = ask(request);
    const clean = <T>(value: T): T => redact(value, [...secretsAtStart, ...secretsOnPage()]);
    if (said === 'read') return said;
    if (said === 'ignore') return { type: 'ignored' };
    if (isToolError(said)) {
      const reason = clean({ message: said.message, issues: said.issues });
      return { type: 'failed', status: request.status, cause: 'reader', isRefusal: true, reason };
    }
    const isResult = isPlainObject(said) && 'result' in said;
    return isResult ? { type: 'accepted', result: clean(said['result']) } : undefined;
  };
}
