import type { SchemaObject } from 'ngx-model-context/internal';

/** How one field's values cross between the model and JSON. */
export interface ValueType {
  /** What agents are told, before labels and constraints. */
  readonly schema: SchemaObject;
  /** What is checked before a write. The form judges the rest. */
  readonly shape: SchemaObject;
  /** What is wrong with a value that fits the shape and that the control still could not hold. */
  objection?(json: unknown): string | undefined;
  toModel(json: unknown, current: unknown): unknown;
  /** `undefined` for a value that has no JSON form. */
  toJson(value: unknown): unknown;
  /** Whether `null` clears it. */
  readonly isNullable: boolean;
  /** What agents should know that the schema cannot say. */
  readonly note?: string;
  /** For a date or a time: the type of the native input that spells it as agents do. */
  readonly moment?: string;
  /** Set for choices. `changing` ones are known to depend on something. */
  readonly choices?: 'changing' | 'fixed' | 'searched';
  /** Finds a choice by its value or its label. It gives nothing where `shape` explains a miss. */
  match?(sent: unknown): { readonly json: unknown } | { readonly miss: string } | undefined;
}

/** A type whose values are the same in the model and in JSON. */
export function plainType(schema: SchemaObject, isNullable: boolean): ValueType {
  return {
    schema,
    shape: schema,
    isNullable,
    toModel: (json) => json,
    toJson: (value) => (typeof value === 'object' && value !== null ? undefined : value),
  };
}
