import type { Signal } from '@angular/core';
import { type ReactiveNode, SIGNAL } from '@angular/core/primitives/signals';

/** Whether a rule, which has been read, rests on anything that can change. A constant does not. */
export function readsValues(rule: Signal<unknown> | undefined): boolean {
  return Boolean(rule) && restsOnState(rule![SIGNAL] as ReactiveNode, new Set());
}

function restsOnState(node: ReactiveNode, seen: Set<ReactiveNode>): boolean {
  if (node.kind !== 'computed') return true;
  for (let link = node.producers; link; link = link.nextProducer) {
    const { producer } = link;
    if (!seen.has(producer) && restsOnState(producer, seen.add(producer))) return true;
  }
  return false;
}
