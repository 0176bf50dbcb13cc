import type { Signal } from '@angular/core';
import type { ToolAnnotations } from 'ngx-model-context';
import { asShown, isInReach, pressTargetOf } from 'ngx-model-context/internal/see';

type Input<T> = Signal<T | null | undefined>;

/** An element with the inputs of its directive. */
export interface Button {
  readonly element: HTMLElement;
  readonly inputs: {
    readonly toolname: Input<string>;
    readonly tooldescription: Input<string>;
    readonly toolTitle: Input<string>;
    readonly toolAnnotations: Input<ToolAnnotations>;
    readonly toolConfirm: Input<string>;
    readonly toolItem: Input<string | number>;
    readonly toolMenu: Signal<boolean>;
    readonly toolBusy: Signal<boolean>;
  };
}

export function itemOf({ inputs }: Button): string | undefined {
  const item = inputs.toolItem();
  return item === null || item === undefined ? undefined : asShown(String(item));
}

export function isReachable({ element }: Button): boolean {
  return isInReach(pressTargetOf(element));
}
