import { DOCUMENT, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ModelContextService, type ToolInfo } from 'ngx-model-context';
import { combineLatest, scan, switchMap } from 'rxjs';
import { messageOf } from '../json-text';

export interface WatchedTools {
  readonly tools: readonly ToolInfo[];
  /** The list as the JSON that an agent would get. */
  readonly descriptors: string;
  /** How often that has changed while the user stayed on a page. A burst counts once. */
  readonly changes: number;
  /** How often it has changed because the user went to another page. */
  readonly pageChanges: number;
  /** Why the frames' tools are missing. */
  readonly error?: string;
}

const NONE: WatchedTools = { tools: [], descriptors: '[]', changes: 0, pageChanges: 0 };

/** A new page's route tools, forms and buttons come one after the other. */
const ARRIVAL_MS = 1000;

/** Follows the page's tools and those exposed from `fromOrigins`. Needs an injection context. */
export function watchTools(fromOrigins: Signal<readonly string[]>): Signal<WatchedTools> {
  const service = inject(ModelContextService);
  const { location } = inject(DOCUMENT);
  let page: { path: string; since: number } | undefined;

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
      let { changes, pageChanges } = before;
      if (descriptors !== before.descriptors) {
        if (page?.path !== location.pathname) {
          page = { path: location.pathname, since: performance.now() };
          pageChanges++;
        } else if (performance.now() - page.since > ARRIVAL_MS) {
          changes++;
        }
      }
      return { tools, descriptors, changes, pageChanges, error };
    }, NONE),
  );
  return toSignal(watched, { initialValue: NONE });
}
