import type { SchemaObject } from 'ngx-model-context/internal';
import { mergeAll } from './merge';

// The sentences that say what the portable subset has no keyword for.

const RULES =
  `additionalProperties contains dependentRequired dependentSchemas else exclusiveMaximum
  exclusiveMinimum if maxContains maxProperties minContains minProperties multipleOf not
  patternProperties prefixItems propertyNames then uniqueItems`.split(/\s+/);

export function rulesNote(schema: SchemaObject): string {
  const rules = Object.entries(schema).filter(
    ([key, rule]) => RULES.includes(key) && rule !== false,
  );
  const format = schema.format ? `Format: ${schema.format}.` : '';
  return sentences(
    format,
    rules.length > 0 && `Must also fit ${toText(Object.fromEntries(rules))}.`,
  );
}

/** Needed where `enum` cannot hold the values, or where their labels say more. */
export function choicesNote(choices: SchemaObject[], isInEnum: boolean): string {
  const hasLabel = ({ title, const: value }: SchemaObject): boolean =>
    Boolean(title) && title!.toLowerCase() !== String(value).toLowerCase();
  const named = choices
    .filter((choice) => !isInEnum || hasLabel(choice))
    .map((choice) => toText(choice.const) + (hasLabel(choice) ? ` = ${choice.title}` : ''));
  return named.length ? `${isInEnum ? 'Labels' : 'One of'}: ${named.join('; ')}.` : '';
}

export function unionNote(branches: SchemaObject[]): string {
  const sets = branches.map(({ properties = {}, required = [] }) =>
    [...new Set([...Object.keys(properties), ...required])].map((key) => {
      const { const: value } = mergeAll(properties[key] ?? true);
      if (value !== undefined) return `${key}: ${toText(value)}`;
      return required.includes(key) ? key : `${key}?`;
    }),
  );
  return `Send one of these sets: ${sets.map((keys) => `{ ${keys.join(', ')} }`).join(' or ')}.`;
}

/** Joins texts so that each but the last ends as a sentence. */
export function sentences(...texts: (string | false | undefined)[]): string {
  const said = [...new Set(texts)].filter((text): text is string => Boolean(text));
  return said
    .map((text, at) => (at < said.length - 1 && !/[.!?:]$/.test(text) ? `${text}.` : text))
    .join(' ');
}

/** A linked schema may have cycles. */
function toText(value: unknown): string {
  const seen = new Set<unknown>();
  return JSON.stringify(value, (_, each) => {
    if (seen.has(each)) return '…';
    if (typeof each === 'object' && each) seen.add(each);
    return each;
  });
}
