import { SCHEMA_WRITER } from './calls/schema-writer-token';
import type { ModelContextFeature } from './provide-model-context';

/**
 * Lists every tool in the subset of JSON Schema that the large model APIs all take. What the subset
 * cannot say goes into descriptions, and input is still checked against the whole schema.
 */
export function withPortableSchemas(): ModelContextFeature {
  const load = async (): Promise<unknown> =>
    (await import('./schemas/portable/to-portable')).toPortable;
  return { providers: [{ provide: SCHEMA_WRITER, useValue: load }] };
}
