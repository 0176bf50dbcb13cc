import type { SchemaObject } from 'ngx-model-context/internal';
import type { Choices } from './choices';

/** How one field's values cross between the model and JSON. */
export interface ValueType {
  /** What agents are told, before labels and constraints. */
  readonly schema: SchemaObject;
  /** What is checked before a write. The form judges the rest. */
  readonly shape: SchemaObject;
  /** The one spelling of a value that fits the shape, where it has several. */
  clean?(json: unknown): unknown;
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
  /** The choices, where they can be listed. */
  readonly options?: Choices;
  /** What a person who empties it leaves in the model, if they can and that is not `null`. */
  readonly empty?: { readonly value: unknown };
}

export const COLOUR = { type: 'string', pattern: '^#[0-9a-f]{6}$', wanted: 'a colour as #rrggbb' };

/** A text as its control holds it. `wanted` stands in for the pattern in a message. */
export function textShape(isOneLine: boolean): SchemaObject {
  return isOneLine
    ? { type: 'string', pattern: '^[^\\r\\n]*$', wanted: 'one line of text' }
    : { type: 'string', pattern: '^[^\\r]*$', wanted: 'a string' };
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
