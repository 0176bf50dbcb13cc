import type * as FastCheck from 'fast-check';
import { importEsm } from './import-esm';

export const fc = importEsm<typeof FastCheck>('fast-check');

/** A schema, a value that fits it, and that value as a model might send it. */
export interface Sample {
  schema: any;
  value: unknown;
  sloppy: unknown;
}

const leaf = <T>(schema: object, values: FastCheck.Arbitrary<T>, spell: (value: T) => unknown) =>
  values.map((value): Sample => ({ schema, value, sloppy: spell(value) }));

const leaves = fc.oneof(
  leaf({ type: 'integer', minimum: 0 }, fc.nat(), (value) => ` ${value}`),
  leaf({ type: ['number', 'null'] }, fc.constantFrom(-2.5, 0, null), String),
  leaf({ type: 'boolean' }, fc.boolean(), (value) => String(value).toUpperCase()),
  leaf({ type: 'string' }, fc.nat().map(String), Number),
  leaf({ type: 'string', maxLength: 12 }, fc.string({ maxLength: 5 }), String),
  leaf({ enum: ['Small', 'Café'] }, fc.constantFrom('Small', 'Café'), (value) =>
    value.normalize('NFD').toLowerCase(),
  ),
);

const key = fc.constantFrom('a', 'b', 'c');
const pick = (fields: Record<string, Sample>, member: keyof Sample) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field[member]]));

/** With `unions`, a sloppy value may have several readings. */
export function samples({ unions }: { unions: boolean }) {
  return fc.letrec<{ any: Sample; object: Sample }>((tie) => ({
    object: fc
      .tuple(fc.dictionary(key, tie('any'), { maxKeys: 3 }), fc.boolean(), fc.boolean())
      .map(([fields, isRequired, additionalProperties]) => ({
        schema: {
          type: 'object',
          properties: pick(fields, 'schema'),
          required: isRequired ? Object.keys(fields) : [],
          additionalProperties,
        },
        value: pick(fields, 'value'),
        sloppy: pick(fields, 'sloppy'),
      })),
    any: fc.oneof(
      { maxDepth: 3 },
      leaves,
      tie('object'),
      tie('any').map(({ schema, value, sloppy }) => ({
        schema: { type: 'array', items: schema },
        value: [value, value],
        sloppy: JSON.stringify([sloppy, value]),
      })),
      fc.tuple(tie('any'), tie('any')).map(([first, second]) => ({
        ...first,
        schema: unions ? { anyOf: [second.schema, first.schema] } : { allOf: [first.schema] },
      })),
    ),
  })).object;
}

/** Input that has the samples' keys and little else in common with them. */
export const noise = fc.letrec<{ any: unknown; object: object }>((tie) => ({
  object: fc.dictionary(key, tie('any'), { noNullPrototype: true }),
  any: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, '', 'null', 'true', false, 1, -1, '1', '-1', '1,5', 'small', '[]', '{}'),
    tie('object'),
    fc.array(tie('any'), { maxLength: 2 }),
    tie('any').map((value) => JSON.stringify(value)),
  ),
})).object;
