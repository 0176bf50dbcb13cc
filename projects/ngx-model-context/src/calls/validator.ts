import type { Fit, SchemaObject } from 'ngx-model-context/internal';
import { CallCode } from 'ngx-model-context/internal/page';
import { jsonType } from '../schemas/keywords';
import { notFetched } from './failure';

export const VALIDATOR = new CallCode(() => import('./check-input'));

const NEEDS_VALIDATOR = Symbol();

/** Runs the work without the validator, and again with it if a value does not plainly fit. */
export async function fitting<T>(work: (fit: Fit) => T): Promise<T> {
  const fit: Fit = (schema, value, path) => {
    if (plainlyFits(schema, value)) return { value, issues: [] };
    if (!VALIDATOR.module) throw NEEDS_VALIDATOR;
    return VALIDATOR.module.fitValue(schema, value, path);
  };
  try {
    return work(fit);
  } catch (error) {
    if (error !== NEEDS_VALIDATOR) throw error;
    await VALIDATOR.load()?.catch(() => Promise.reject(notFetched()));
    return work(fit);
  }
}

function plainlyFits(schema: SchemaObject, value: unknown): boolean {
  return schema.type === jsonType(value) && Object.keys(schema).length === 1;
}
