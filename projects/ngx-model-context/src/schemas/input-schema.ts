import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import type { SchemaObject } from 'ngx-model-context/internal';
import { admits, isRecord } from './keywords';
import { link } from './link';

/** A Standard Schema, which may also be able to give its JSON Schema. */
type Standard = StandardSchemaV1.Props & Partial<Pick<StandardJSONSchemaV1.Props, 'jsonSchema'>>;

/** A tool's `inputSchema`, ready for calls. */
export interface InputSchema {
  /** What agents see. */
  readonly json: SchemaObject;
  /** The same with its references followed, for tidying and explaining. */
  readonly linked: SchemaObject;
  /** Validates in place of `json`, when it is there. */
  readonly standard: Standard | undefined;
}

// A custom rule has no JSON Schema but still runs, so Valibot and ArkType may leave it out.
const keepBase = ({ base }: { base: object }): object => base;
const CONVERSION = {
  target: 'draft-2020-12',
  libraryOptions: { errorMode: 'ignore', fallback: { predicate: keepBase, morph: keepBase } },
};

/** Prepares either kind of schema. It throws, with the fix, for one that cannot be used. */
export function readInputSchema(schema: unknown = { properties: {} }): InputSchema {
  const standard = standardOf(schema);
  // Agents' APIs want the type at the root, and hosts pass on arrays unless it is there.
  const json = { type: 'object', ...toJsonSchema(schema, 'input') };
  const linked = link(json, { lenient: Boolean(standard) });
  if (!admits(linked, 'object') || admits(linked, 'array')) {
    throw new Error("its root must have type 'object'. Put the value in a property.");
  }
  return { json, linked, standard };
}

/** A JSON copy of a schema, without `$schema`, which some model APIs refuse. */
export function toJsonSchema(schema: unknown, side: 'input' | 'output'): SchemaObject {
  const standard = standardOf(schema);
  if (standard && !standard.jsonSchema) {
    throw new Error(
      'it cannot give a JSON Schema. Use zod in place of zod/mini, and wrap Valibot in toStandardJsonSchema().',
    );
  }
  const json = standard ? standard.jsonSchema![side](CONVERSION) : schema;
  if (!isRecord(json)) throw new Error('it must be a JSON Schema object or a Standard Schema.');
  return JSON.parse(JSON.stringify({ ...json, $schema: undefined }, refuseNonJson));
}

function standardOf(schema: unknown): Standard | undefined {
  return (schema as { '~standard'?: Standard } | null)?.['~standard'];
}

/** JSON would turn these into schemas that let anything through. */
function refuseNonJson(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (standardOf(this[key])) {
    throw new Error(
      `"${key}" holds a Standard Schema. Make the whole schema one, as z.object() does.`,
    );
  }
  if (value instanceof RegExp) throw new Error(`write ${value} as a string, not as a RegExp.`);
  return value;
}
