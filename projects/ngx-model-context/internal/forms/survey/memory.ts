import type { SchemaObject } from 'ngx-model-context/internal';
import type { ControlOption } from 'ngx-model-context/internal/kits/controls';
import type { Field } from '../models/field';
import type { Slot } from './slot';

/** What earlier looks at a field have shown, which keeps secrets secret and the schema still. */
export interface Memory {
  isSecret?: boolean;
  hidesLimits?: boolean;
  /** The options that a search has shown. */
  found?: Map<unknown, ControlOption>;
  /** Some of those that it showed before anybody typed. */
  examples?: string[];
  wasNull?: boolean;
  beganNull?: boolean;
  sample?: unknown;
  label?: string;
  /** The key that it had then. A loose field's follows its label. */
  key?: unknown;
  hint?: string;
  /** How it was last offered, in case a section takes its controls away. */
  last?: { readonly slot: Slot; readonly value: unknown };
  /** A group's fields as of the last look. */
  children?: ReadonlyMap<string, Field>;
  /** A list's Add button as of the last look, and whether its rows have had a Remove. */
  add?: HTMLElement;
  hadRemove?: boolean;
  keys?: Set<string>;
  sampleRow?: Field;
  rowSchema?: SchemaObject;
  /** What the list's rows were like when it last had some. */
  rows?: { areOpen: boolean; blank: unknown };
}

const memories = new WeakMap<Field, Memory>();

export function memoryOf(field: Field): Memory {
  const memory = memories.get(field) ?? {};
  memories.set(field, memory);
  return memory;
}
