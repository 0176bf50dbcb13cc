import { DOCUMENT, inject, NgZone, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ModelContextService, type ToolInfo } from 'ngx-model-context';
import { findGaps, type SortedGap } from 'ngx-model-context/internal/coverage';
import { auditTime, combineLatest, Observable, startWith, switchMap } from 'rxjs';

/** A page that keeps changing is looked at no more often than this. */
const PAUSE_MS = 400;

/** Follows what agents cannot reach, for as long as the injection context lives. It starts unknown. */
export function watchGaps(tools: Signal<readonly ToolInfo[]>): Signal<SortedGap[] | undefined> {
  const document = inject(DOCUMENT);
  const service = inject(ModelContextService);
  const zone = inject(NgZone);

  const changes = new Observable<object>((subscriber) => {
    const changed = (): void => subscriber.next({});
    const observer = zone.runOutsideAngular(() => new MutationObserver(changed));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    return () => observer.disconnect();
  });
  const looks = combineLatest([
    toObservable(tools),
    changes.pipe(auditTime(PAUSE_MS), startWith({})),
  ]);
  const isOwn = ({ window }: ToolInfo): boolean => window === document.defaultView;
  return toSignal(looks.pipe(switchMap(([all]) => findGaps(document, service, all.filter(isOwn)))));
}
