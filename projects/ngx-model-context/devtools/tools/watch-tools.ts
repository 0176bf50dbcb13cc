import { inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ModelContextService, type ToolInfo } from 'ngx-model-context';
import { combineLatest, scan, switchMap } from 'rxjs';
import { messageOf } from '../json-text';

export interface WatchedTools {
  readonly tools: readonly ToolInfo[];
  /** The list as the JSON that an agent would get. */
  readonly descriptors: string;
  /** How often that has changed. A burst counts once. */
  readonly changes: number;
  /** Why the frames' tools are missing. */
  readonly error?: string;
}

const NONE: WatchedTools = { tools: [], descriptors: '[]', changes: 0 };

/** Follows the page's tools and those exposed from `fromOrigins`. Needs an injection context. */
export function watchTools(fromOrigins: Signal<readonly string[]>): Signal<WatchedTools> {
  const service = inject(ModelContextService);
  const watched = combineLatest([service.tools$, toObservable(fromOrigins)]).pipe(
    switchMap(async ([tools, origins]) => {
      try {
        return { tools: origins.length ? await service.getTools({ fromOrigins: origins }) : tools };
      } catch (error) {
        return { tools, error: messageOf(error) };
      }
    }),
    scan((before, { tools, error }): WatchedTools => {
      const descriptors = JSON.stringify(tools.map(({ window, origin, ...seen }) => seen));
      const changes = before.changes + Number(descriptors !== before.descriptors);
      return { tools, descriptors, changes, error };
    }, NONE),
  );
  return toSignal(watched, { initialValue: NONE });
}
