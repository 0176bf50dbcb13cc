import { afterEveryRender, DestroyRef, effect, EnvironmentInjector, signal } from '@angular/core';
import type { SchemaObject } from 'ngx-model-context/internal';
import { type Filter, loadFilterEngine } from 'ngx-model-context/internal/forms';
import { isIgnored, place, rootHolding, ROW } from 'ngx-model-context/internal/see';
import { Clock } from 'ngx-model-context/internal/util';
import { listSchema } from './list-schema';
import { Columns, headerRowsIn } from './rows/columns';
import { markedFor, type Setting } from './setting';
import { isSortable } from './sortable';
import { watchUserTurns } from './user-turns';

/** Headers and filters that come later still get a look at once, for this many renders. */
const EAGER_LOOKS = 20;

/** The lists that are being served. A call goes on with the one that has replaced its own. */
export const SERVED_LISTS = new Set<ServedList>();

/** One list under a directive. It keeps the tool's schema current, and reads no row for that. */
export class ServedList {
  readonly schema = signal<SchemaObject | undefined>(undefined, {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  readonly filters = new Map<Element, Filter | undefined>();
  /** A search may take the list away while its controls are still being filled. */
  searching: Promise<unknown> | undefined;
  private sortable: string[] = [];
  private looks = 0;
  private stopTimer: (() => void) | undefined;

  constructor(readonly setting: Setting) {
    const { injector, connection } = setting;
    const clock = injector.get(Clock);
    let hasInputs = false;
    // An effect first runs once the directive's inputs are set.
    effect(() => (hasInputs = true), { injector });
    const rendered = (): void => {
      if (!hasInputs) return;
      if (this.looks++ < EAGER_LOOKS) return this.look();
      this.stopTimer ??= clock.after(clock.deadlines.surveyPause, () => {
        this.stopTimer = undefined;
        this.look();
      });
    };
    afterEveryRender(rendered, { injector });
    // Until the next render the tool is not registered, and `getTools()` should wait for it.
    const render = (done: () => void): void => {
      const hook = afterEveryRender(() => (hook.destroy(), done()), {
        injector: injector.get(EnvironmentInjector),
      });
    };
    void connection.track(() => new Promise<void>(render));
    watchUserTurns(setting);
    SERVED_LISTS.add(this);
    injector.get(DestroyRef).onDestroy(() => this.close());
  }

  private close(): void {
    SERVED_LISTS.delete(this);
    this.stopTimer?.();
    const filters = [...this.filters.values()];
    this.filters.clear();
    const closeFilters = (): void => filters.forEach((filter) => filter?.close());
    if (this.searching) this.searching.then(closeFilters, closeFilters);
    else closeFilters();
  }

  private look(): void {
    const { element } = this.setting;
    const holders = markedFor('toolfilter', this.setting).filter((each) => !isIgnored(each));
    for (const [holder, filter] of this.filters) {
      if (holders.includes(holder as HTMLElement)) filter?.rendered();
      else if (this.filters.delete(holder)) filter?.close();
    }
    for (const holder of holders) if (!this.filters.has(holder)) this.openFilter(holder);

    // Looking through all of a long list of cards for a shadow root would slow each render.
    const root = element.childElementCount < 5 ? rootHolding(element, ROW) : element;
    const headerRows = root ? headerRowsIn(root) : [];
    // A table may go while its next rows load.
    if (headerRows.length) {
      const { named } = new Columns(place(headerRows).flat());
      const keys = named.flatMap(({ key, header }) => (isSortable(header!) ? key : []));
      this.sortable = headerRows[0].hasAttribute('aria-rowindex')
        ? [...new Set([...this.sortable, ...keys])]
        : keys;
    }
    this.publish();
  }

  private openFilter(holder: HTMLElement): void {
    const { injector, connection, inputs } = this.setting;
    this.filters.set(holder, undefined);
    const open = (engine: Awaited<ReturnType<typeof loadFilterEngine>> | undefined): void => {
      if (!engine || !this.filters.has(holder)) return;
      const setting = { element: holder, injector, connection, toolName: inputs.toolname };
      const filter = engine.openFilter(setting, () => this.publish());
      this.filters.set(holder, filter);
      filter.rendered();
    };
    connection.load(loadFilterEngine, open, () => undefined);
  }

  private publish(): void {
    const filters = [...this.filters.values()].map((filter) => filter?.fields());
    // Agents should not see it change at once.
    if (filters.includes(undefined) && !this.schema()) return;
    this.schema.set(listSchema(this.sortable, Object.assign({}, ...filters)));
  }
}
