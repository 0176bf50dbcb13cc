import { effect, type Injector, signal } from '@angular/core';
import { isPlainObject } from 'ngx-model-context/internal/util';
import type { SignalField } from './signal-field';

const MAX_DEPTH = 32;

/**
 * Calls `changed` when the model's shape or a field's state, rules, hints or controls change.
 * Values and states are watched apart, so that a keystroke wakes only the cheap effect.
 */
export function watchSchemaSources(
  root: SignalField,
  injector: Injector,
  changed: () => void,
): () => void {
  const shape = signal(root.state.value(), { equal: (a, b) => hasSameShape(a, b, 0) });
  const effects = [
    effect(() => shape.set(root.state.value()), { injector }),
    effect(
      () => {
        shape();
        readSources(root);
        changed();
      },
      { injector },
    ),
  ];
  return () => effects.forEach((each) => each.destroy());
}

function readSources(field: SignalField): void {
  const { options } = field.hints();
  if (typeof options === 'function') options();
  field.isLocked();
  field.rules();
  if (field.bindings().length || options) return;
  for (const [, child] of field.children()) readSources(child);
}

function hasSameShape(a: unknown, b: unknown, depth: number): boolean {
  if (a === b) return true;
  if (typeof a !== typeof b || a === null || b === null || depth > MAX_DEPTH) return false;
  if (typeof a !== 'object') return true;
  if (a.constructor !== (b as object).constructor) return false;
  if (!Array.isArray(a) && !isPlainObject(a)) return true;

  const [before, after] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(before);
  return (
    keys.length === Object.keys(after).length &&
    keys.every((key) => hasSameShape(before[key], after[key], depth + 1))
  );
}
