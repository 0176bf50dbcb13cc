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
  /** Set for choices: `fluid` ones are known to depend on something. */
  readonly choices?: 'fluid' | 'listed';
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
