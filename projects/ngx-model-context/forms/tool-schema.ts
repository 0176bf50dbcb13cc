import { metadata, type SchemaPath, validateStandardSchema } from '@angular/forms/signals';
import { HINTS } from './metadata-keys';

/**
 * `validateStandardSchema`, and the same schema describes the offered fields and list rows to
 * agents. It offers no field by itself. A schema that cannot give its JSON Schema only validates.
 */
export function toolSchema<TValue>(
  path: SchemaPath<TValue>,
  standardSchema: { readonly '~standard': { readonly validate: (value: unknown) => unknown } },
): void {
  validateStandardSchema(path as never, standardSchema as never);
  metadata(path, HINTS, () => ({ standardSchema }));
}
