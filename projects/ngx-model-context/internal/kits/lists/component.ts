import { DebugNode, isSignal } from '@angular/core';

// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type KitComponent = Record<string, any>;

export function componentOf(element: Element): KitComponent {
  return new DebugNode(element).componentInstance;
}

export function valueIn(member: unknown): unknown {
  return isSignal(member) ? member() : member;
}

export function numberIn(member: unknown): number {
  return Number(valueIn(member));
}
