import { isPlainObject } from 'ngx-model-context/internal/util';
import type { Field } from './field';

export function kindOfValue(value: unknown): ReturnType<Field['kind']> {
  return Array.isArray(value) ? 'list' : isPlainObject(value) ? 'group' : 'value';
}

/** A sample value seen as a field, to learn the shape of a row that does not exist yet. */
export function plainField(value: unknown): Field {
  const kind = kindOfValue(value);
  const children = Object.entries(kind === 'value' ? {} : (value as object))
    .filter(([, child]) => child !== undefined)
    .map(([key, child]): [string, Field] => [key, plainField(child)]);
  const refuse = (): never => {
    throw new Error('A sample row is in no form, and cannot be written.');
  };
  return {
    takesPlainRows: true,
    kind: () => kind,
    children: () => children,
    value: () => value,
    isLocked: () => false,
    bindings: () => [],
    hints: () => ({}),
    rules: () => ({}),
    errors: () => [],
    isPending: () => false,
    write: refuse,
    enter: refuse,
    flags: () => ({ dirty: false, touched: false }),
    touch: refuse,
    clearFlags: refuse,
    resize: refuse,
    asRow: plainField,
  };
}
