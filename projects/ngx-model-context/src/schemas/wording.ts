import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { tags } from './conditions';
import { options, ownValues, parts, unions } from './keywords';

const MAX_LISTED = 30;

const TYPES: Record<string, string> = {
  array: 'an array',
  boolean: 'true or false',
  integer: 'a whole number',
  null: 'null',
  number: 'a number such as 1.5',
  object: 'an object',
  string: 'a string',
};

const FORMATS: Record<string, string> = {
  date: 'a real date as YYYY-MM-DD',
  'date-time': 'a date and time such as 2026-01-31T18:30:00Z',
  duration: 'a duration such as PT1H30M',
  email: 'an email address',
  time: 'a time such as 18:30:00Z',
  uri: 'an absolute URL',
  uuid: 'a UUID',
};

/** For each keyword that judges a value as a whole, what it asks for. */
export const DEMANDS: Record<string, (limit: never) => string> = {
  format: (name: string) => `must be ${formatName(name)}`,
  minimum: (limit: number) => `must be at least ${limit}`,
  maximum: (limit: number) => `must be at most ${limit}`,
  exclusiveMinimum: (limit: number) => `must be more than ${limit}`,
  exclusiveMaximum: (limit: number) => `must be less than ${limit}`,
  multipleOf: (step: number) => `must be a multiple of ${step}`,
  minLength: (limit: number) => `must have at least ${count(limit, 'character')}`,
  maxLength: (limit: number) => `must have at most ${count(limit, 'character')}`,
  pattern: (pattern: string) => `must match the pattern ${pattern}`,
  minItems: (limit: number) => `must have at least ${count(limit, 'item')}`,
  maxItems: (limit: number) => `must have at most ${count(limit, 'item')}`,
  uniqueItems: () => 'must not hold the same item twice',
  minProperties: (limit: number) => `must have at least ${count(limit, 'key')}`,
  maxProperties: (limit: number) => `must have at most ${count(limit, 'key')}`,
  not: (schema: Schema) => `must not be ${describe(schema)}`,
  propertyNames: (schema: Schema) => `must have keys that are each ${describe(schema)}`,
};

/** What `contains` asks of an array in which `found` items match, if that is not enough. */
export function containsDemand(part: SchemaObject, found: number): string | undefined {
  const { minContains = 1, maxContains = Infinity } = part as Record<string, number>;
  if (found >= minContains && found <= maxContains) return undefined;
  const [bound, limit] = found < minContains ? ['least', minContains] : ['most', maxContains];
  const verb = limit === 1 ? 'is' : 'are';
  return `must have at ${bound} ${count(limit, 'item')} that ${verb} ${describe(part['contains'] as Schema)}`;
}

/** What fits a linked schema, in a few words. */
export function describe(schema: Schema): string {
  const all = parts(schema);
  // A form's own words for one of its patterns.
  if (typeof all[0]?.['wanted'] === 'string') return all[0]['wanted'];
  const values = all.map(ownValues).find(Boolean);
  if (values) return oneOf(values);

  const branches = all.flatMap(unions).at(0);
  if (branches?.every((branch) => parts(branch).some(ownValues))) {
    return oneOf(branches.flatMap(options).map(({ value }) => value));
  }
  if (branches) return [...new Set(branches.map(describe))].join(', or ');

  const merged: SchemaObject = Object.assign({}, ...all);
  const tagged = new Map(tags(schema));
  const keys = [...new Set([...tagged.keys(), ...all.flatMap((part) => part.required ?? [])])].map(
    (key) => (tagged.has(key) ? `${key}: ${JSON.stringify(tagged.get(key))}` : key),
  );
  if (keys.length) return `an object with ${list(keys)}`;

  const kinds = [merged.type ?? []]
    .flat()
    .map((type) => (type === 'string' && merged.format ? formatName(merged.format) : TYPES[type]));
  const limits = Object.keys(DEMANDS)
    .filter((keyword) => keyword !== 'format' && keyword in merged && !isNested(keyword))
    .map((keyword) => DEMANDS[keyword](merged[keyword] as never).replace('must ', ''));
  const kind = kinds.join(', or ') || 'a value';
  return limits.length ? `${kind} (it must ${limits.join(' and ')})` : kind;
}

export function list(words: readonly string[]): string {
  const rest = words.length - MAX_LISTED;
  return words.slice(0, MAX_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function isNested(keyword: string): boolean {
  return keyword === 'not' || keyword === 'propertyNames';
}

function oneOf(values: unknown[]): string {
  const words = [...new Set(values.map((value) => JSON.stringify(value)))];
  if (words.length === 0) return 'left out, since there is nothing to choose from';
  return words.length === 1 ? words[0] : `one of ${list(words)}`;
}

function formatName(name: string): string {
  return FORMATS[name] ?? `a string in the format "${name}"`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
