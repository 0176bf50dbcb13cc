import { isIgnored } from 'ngx-model-context/internal/see';
import { afterEveryRender, DestroyRef, effect, EnvironmentInjector, signal } from '@angular/core';
import type { SchemaObject } from 'ngx-model-context/internal';
import { type Filter, loadFilterEngine } from 'ngx-model-context/internal/forms';
import { Clock } from 'ngx-model-context/internal/util';
import { Columns, headerRowsIn } from '../read/table';
import type { Setting } from '../setting';
import { isSortable } from './sortable';

/** Headers and filters that come later still get a look at once, for this many renders. */
const EAGER_LOOKS = 20;

/** One list under a directive. It keeps the tool's schema current, and reads no row for that. */
export class ServedList {
  readonly schema = signal<SchemaObject | undefined>(undefined, {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  readonly filters = new Map<Element, Filter | undefined>();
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
      this.stopTimer ??= clock.after(
        clock.deadlines.surveyPause,
        () => ((this.stopTimer = undefined), this.look()),
      );
    };
    afterEveryRender(rendered, { injector });
    // Until the next render the tool is not registered, and `getTools()` should wait for it.
    const render = (done: () => void): void => {
      const hook = afterEveryRender(() => (hook.destroy(), done()), {
        injector: injector.get(EnvironmentInjector),
      });
    };
    void connection.track(() => new Promise<void>(render));
    injector.get(DestroyRef).onDestroy(() => {
      this.stopTimer?.();
      for (const filter of this.filters.values()) filter?.close();
      this.filters.clear();
    });
  }

  look(): void {
    const { element, inputs } = this.setting;
    const name = inputs.toolname();
    const holders = Array.from(
      element.ownerDocument.querySelectorAll<HTMLElement>('[toolfilter]'),
    ).filter((each) => each.getAttribute('toolfilter') === name && !isIgnored(each));
    for (const [holder, filter] of this.filters) {
      if (holders.includes(holder as HTMLElement)) filter?.rendered();
      else if (this.filters.delete(holder)) filter?.close();
    }
    for (const holder of holders) if (!this.filters.has(holder)) this.openFilter(holder);

    const headerRows = headerRowsIn(element);
    // A table may go while its next rows load.
    if (headerRows.length) {
      const columns = new Columns().learn(headerRows).all;
      const keys = columns.flatMap(({ key, header }) =>
        key !== undefined && header && isSortable(header) ? key : [],
      );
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
      this.filters.set(
        holder,
        engine.openFilter(setting, () => this.publish()),
      );
      this.filters.get(holder)!.rendered();
    };
    connection.load(loadFilterEngine, open, () => undefined);
  }

  private publish(): void {
    const { sortable } = this;
    const filters = [...this.filters.values()].map((filter) => filter?.fields());
    // Agents should not see it change at once.
    if (filters.includes(undefined) && !this.schema()) return;
    const fields = Object.assign({}, ...filters);
    const column = { type: 'string', enum: sortable, description: 'The header to sort by.' };
    const direction = {
      type: 'string',
      enum: ['ascending', 'descending'],
      description: 'Ascending is A to Z.',
    };
    this.schema.set({
      type: 'object',
      properties: {
        from: {
          type: 'integer',
          minimum: 1,
          description:
            "The first row wanted, such as an answer's next. Without it you get what the user sees now.",
        },
        ...(sortable.length && {
          sort: {
            type: 'object',
            description: 'Sorts the list.',
            properties: { column, direction },
            required: ['column', 'direction'],
          },
        }),
        ...(Object.keys(fields).length && {
          filter: {
            type: 'object',
            description: "Sets the page's search controls. Those left out stay as they are.",
            properties: fields,
          },
        }),
      },
    });
  }
}
