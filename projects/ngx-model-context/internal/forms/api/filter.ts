import type { Injector } from '@angular/core';
import type { HandlerCall, HostConnection, SchemaObject } from 'ngx-model-context/internal';
import type { CallRecord } from 'ngx-model-context/internal/outcome';

export interface FilterSetting {
  /** What has `toolFilter`. */
  readonly element: HTMLElement;
  readonly injector: Injector;
  readonly connection: HostConnection;
  toolName(): unknown;
}

/** Some of a list's search controls. */
export interface Filter {
  /** Their schemas by key, once they have been looked at. */
  fields(): SchemaObject['properties'];
  /** What they hold now, by key. */
  values(): object;
  rendered(): void;
  /** Fills them, and presses their Search button if they have one. It throws a failure for bad values. */
  enter(
    values: object,
    call: HandlerCall,
    record: CallRecord,
  ): Promise<{ hasChanged: boolean; wasSubmitted: boolean; changedByApp?: object }>;
  /** For values that have set nothing off. It throws a failure where Enter is needed and not allowed. */
  pressEnter(call: HandlerCall): Promise<void>;
  close(): void;
}
