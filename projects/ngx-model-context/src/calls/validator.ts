import type { Fit, SchemaObject } from 'ngx-model-context/internal';
import { CallCode } from 'ngx-model-context/internal/util';
import type { InputSchema } from '../schemas/input-schema';
import { isRecord, jsonType } from '../schemas/keywords';
import { notFetched } from './failure';

export const VALIDATOR = new CallCode(() => import('./schema-check'));
/** Reads spellings and words the issues. Input that fits needs neither. */
const TIDIER = new CallCode(() => import('./tidy-input'));

const NEEDS_VALIDATOR = Symbol();

/** What `execute` gets, or a promise of it. It throws or rejects with a failure. */
export function checkInput(schema: InputSchema, sent: unknown): unknown {
  const { json, standard } = schema;
  const hasKnownKeys = isRecord(sent) && Object.keys(sent).every((key) => json.properties?.[key]);
  if (!standard && hasKnownKeys && VALIDATOR.module.Check(json, sent)) return sent;
  const tidy = (): unknown => TIDIER.module.tidyInput(schema, sent);
  return loadTidier()?.then(tidy) ?? tidy();
}

function loadTidier(): Promise<unknown> | undefined {
  return TIDIER.load()?.catch(() => Promise.reject(notFetched()));
}

/** Runs the work without the validator, and again with it if a value does not plainly fit. */
export async function fitting<T>(work: (fit: Fit) => T): Promise<T> {
  const fit: Fit = (schema, value, path) => {
    if (plainlyFits(schema, value)) return { value, issues: [] };
    if (!TIDIER.module) throw NEEDS_VALIDATOR;
    return TIDIER.module.fitValue(schema, value, path);
  };
  try {
    return work(fit);
  } catch (error) {
    if (error !== NEEDS_VALIDATOR) throw error;
    await loadTidier();
    return work(fit);
  }
}

function plainlyFits(schema: SchemaObject, value: unknown): boolean {
  const { type, pattern = '' } = schema;
  return (
    type === jsonType(value) &&
    Object.keys(schema).every((keyword) => ['type', 'pattern', 'wanted'].includes(keyword)) &&
    (!pattern || new RegExp(pattern as string, 'u').test(value as string))
  );
}
