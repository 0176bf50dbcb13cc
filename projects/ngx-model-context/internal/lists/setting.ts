import type { Injector } from '@angular/core';
import type { HostConnection } from 'ngx-model-context/internal';

type Text = () => string | null | undefined;

/** What a directive hands to its lazy code. */
export interface Setting {
  readonly inputs: {
    readonly toolname: Text;
    readonly tooldescription: Text;
    readonly toolTitle: Text;
    readonly toolRowActions?: Text;
    readonly toolRowConfirm?: Text;
    toolBusy(): boolean;
  };
  readonly element: HTMLElement;
  readonly injector: Injector;
  readonly connection: HostConnection;
}
