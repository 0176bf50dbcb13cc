import { computed, DOCUMENT, inject, NgZone, type Signal, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ModelContextService, type ToolInfo } from 'ngx-model-context';
import { findGaps, type SortedGap } from 'ngx-model-context/internal/coverage';
import { auditTime, Observable } from 'rxjs';

/** A page that keeps changing is looked at no more often than this. */
const PAUSE_MS = 400;

/** Follows what agents cannot reach, for as long as the injection context lives. */
export function watchGaps(tools: Signal<readonly ToolInfo[]>): Signal<SortedGap[]> {
  const document = inject(DOCUMENT);
  const service = inject(ModelContextService);
  const zone = inject(NgZone);

  const changes = new Observable<object>((subscriber) => {
    const changed = (): void => subscriber.next({});
    const observer = zone.runOutsideAngular(() => new MutationObserver(changed));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    return () => observer.disconnect();
  });
  const lastChange = toSignal(changes.pipe(auditTime(PAUSE_MS)));

  return computed(() => {
    lastChange();
    const own = tools().filter(({ window }) => window === document.defaultView);
    return untracked(() => findGaps(document, service, own));
  });
}
