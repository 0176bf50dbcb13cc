import type { XStatic } from 'typebox/schema';

/** A JSON Schema object, as agents get it. */
export type JsonSchema = Readonly<Record<string, unknown>>;

/**
 * The input that `execute` gets under a schema: what a JSON Schema literal describes, or a Standard
 * Schema's output. With no schema, or one whose type says too little, it is an object of unknowns.
 */
export type ToolInput<TSchema> = TSchema extends {
  readonly '~standard': { readonly types?: { readonly output: infer TOutput } | undefined };
}
  ? TOutput
  : unknown extends XStatic<AsLiteral<TSchema>>
    ? Record<string, unknown>
    : XStatic<AsLiteral<TSchema>>;

/**
 * Makes lists that are computed at run time readable: as they stand, `enum: string[]` would give
 * `never`, and `required: string[]` would promise every property.
 */
type AsLiteral<TSchema> = {
  [K in keyof TSchema]: TSchema[K] extends readonly (infer TItem)[]
    ? number extends TSchema[K]['length']
      ? K extends 'enum' | 'anyOf' | 'oneOf'
        ? [AsLiteral<TItem>]
        : K extends 'required'
          ? []
          : TSchema[K]
      : AsLiteral<TSchema[K]>
    : AsLiteral<TSchema[K]>;
};
