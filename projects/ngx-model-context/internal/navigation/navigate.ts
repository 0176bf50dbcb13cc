import {
  NavigationCancel,
  NavigationCancellationCode,
  NavigationEnd,
  type Router,
  type UrlTree,
} from '@angular/router';
import type { HandlerCall } from 'ngx-model-context/internal';
import { asAgent } from 'ngx-model-context/internal/act';
import { CallRecord } from 'ngx-model-context/internal/outcome';
import { useFreshComponents } from './fresh-components';

const { Redirect, SupersededByNewNavigation } = NavigationCancellationCode;

export interface Journey {
  /** Whether a guard, a component or the user started another navigation in its place. */
  readonly wasDiverted: boolean;
  /** Whether a guard or a resolver said no. */
  readonly wasRefused: boolean;
  /** Whether the navigation, or the page's data, is still under way. */
  readonly loading: boolean;
  /** What the page has told the user meanwhile. */
  readonly messages: readonly string[];
  /** The status of a read that failed on the way, as a resolver's may. */
  readonly failedStatus: number | undefined;
}

/** Goes to `url`, and waits for what that loads. It rejects if the navigation fails meanwhile. */
export function navigate(router: Router, url: UrlTree, call: HandlerCall): Promise<Journey> {
  return asAgent(() => travel(router, url, call));
}

async function travel(router: Router, url: UrlTree, call: HandlerCall): Promise<Journey> {
  const record = new CallRecord(call, { element: document.body, onlyReads: true });
  const cancellations: (NavigationCancellationCode | undefined)[] = [];
  let failed: { error: unknown } | undefined;
  let isAnswered = false;
  let watch: { unsubscribe(): void } | undefined;
  try {
    await call.enter(() => {
      const restore = useFreshComponents(router.routeReuseStrategy);
      const navigation = router.navigateByUrl(url);
      record.include(navigation);
      // Only now, since this navigation has just cancelled any earlier one.
      watch = router.events.subscribe((event) => {
        if (event instanceof NavigationCancel) cancellations.push(event.code);
        if (event instanceof NavigationEnd) watch?.unsubscribe();
      });
      // It is not awaited: a resolver may take longer than an agent should wait.
      void navigation
        .catch((error: unknown) => (isAnswered ? call.toFailure(error) : (failed = { error })))
        .finally(restore);
    });
    const isLoading = !(await record.rest({ hasOutcome: true }));
    if (failed) throw failed.error;
    const isDiversion = (code: unknown): boolean =>
      code === Redirect || code === SupersededByNewNavigation;
    const wasDiverted = cancellations.some(isDiversion);
    if (wasDiverted) record.disownEarlyReads();
    return {
      wasDiverted,
      wasRefused: cancellations.some((code) => !isDiversion(code)),
      loading: isLoading || !!router.currentNavigation(),
      messages: record.page().messages,
      failedStatus: record.failedReadStatus(),
    };
  } finally {
    isAnswered = true;
    record.stop();
    watch?.unsubscribe();
  }
}
