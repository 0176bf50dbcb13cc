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
  : unknown extends XStatic<TSchema>
    ? Record<string, unknown>
    : XStatic<TSchema>;
