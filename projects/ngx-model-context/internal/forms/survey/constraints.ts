import type { SchemaObject } from 'ngx-model-context/internal';
import type { Declared } from './declared';
import type { Limits } from './limits';

// Structure comes from the fields themselves, and a default could be mistaken for a current value.
const NOT_COPIED = new Set([
  ...['$defs', '$id', '$ref', '$schema', 'additionalProperties', 'anyOf', 'default', 'enum'],
  ...['items', 'oneOf', 'prefixItems', 'properties', 'propertyNames', 'required', 'type'],
]);

/** What `toolSchema` and the `schema` hint add to a field's own schema. */
export function declaredKeywords({ schema }: Declared): SchemaObject {
  return Object.fromEntries(Object.entries(schema).filter(([key]) => !NOT_COPIED.has(key)));
}

/** The keywords for a field's validators and input type. What would be stricter is left out. */
export function constraints(
  base: SchemaObject,
  rules: Limits,
  input?: HTMLInputElement,
): SchemaObject {
  const found: SchemaObject = {};
  const add = (keyword: string, value: unknown): void => {
    if (value !== undefined) found[keyword] = value;
  };

  if (base.type === 'array') {
    add('minItems', rules.minLength);
    add('maxItems', rules.maxLength);
  } else if (base.type === 'number' || base.type === 'integer') {
    add('minimum', finite(rules.min));
    add('maximum', finite(rules.max));
    // `multipleOf` counts from zero, and fails on fractions such as 0.1.
    const { step, min = 0 } = rules;
    if (step && Number.isInteger(step) && Number(min) % step === 0) add('multipleOf', step);
  } else if (base.type === 'string' && !base.enum) {
    add('minLength', rules.minLength);
    add('maxLength', rules.maxLength);
    if (rules.email || (input?.type === 'email' && !input.multiple)) add('format', 'email');
    const patterns = [base['pattern'] ?? [], ...(rules.patterns ?? []).map(toPattern)].flat();
    add('pattern', patterns[0]);
    if (patterns.length > 1) found.allOf = patterns.slice(1).map((pattern) => ({ pattern }));
  }
  return found;
}

/** Whether a declared schema refuses what an untouched field holds. */
export function refusesBlank({ schema, isRequired, isNullable }: Declared): boolean {
  if (!isRequired || isNullable) return false;
  const demands = ['minLength', 'minItems', 'pattern', 'format', 'enum', 'const'];
  return (
    ['number', 'integer'].includes(schema.type as string) || demands.some((key) => schema[key])
  );
}

/** Joins a label and notes into one description. */
export function describe(
  label: string | undefined,
  ...notes: (string | undefined)[]
): SchemaObject {
  const said = notes.filter(Boolean).join(' ');
  const head = label && said && !/[.!?:]$/.test(label) ? `${label}.` : label;
  const description = [head, said].filter(Boolean).join(' ');
  return description ? { description } : {};
}

function finite(limit: Limits['min']): number | undefined {
  return Number.isFinite(limit) ? (limit as number) : undefined;
}

/** JSON Schema patterns have no flags, and compile with `u`, where a needless escape is an error. */
function toPattern({ source, flags }: RegExp): string[] {
  const isUnicode = /[uv]/.test(flags);
  if (/[imsy]/.test(flags) || (!isUnicode && /\\[pPu]\{/.test(source))) return [];
  const pattern = source.replace(/\\(.)/gs, (escape, char: string) => {
    if (char === '-') return '\\x2d';
    return /[\w$()*+./?[\\\]^{|}]/.test(char) && char !== '_' ? escape : char;
  });
  return [source, pattern].filter(compiles).slice(0, 1);
}

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}
