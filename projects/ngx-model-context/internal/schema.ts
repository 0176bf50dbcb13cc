/** The keys that lead to a value. */
export type Path = readonly (string | number)[];

/** A JSON Schema, as the library's own code reads and writes it. */
export type Schema = SchemaObject | boolean;

/** The keywords that the library looks at. Any others are carried along. */
export interface SchemaObject {
  [keyword: string]: unknown;
  type?: string | string[];
  title?: string;
  description?: string;
  format?: string;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema;
  required?: string[];
  prefixItems?: Schema[];
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  dependentSchemas?: Record<string, Schema>;
}
