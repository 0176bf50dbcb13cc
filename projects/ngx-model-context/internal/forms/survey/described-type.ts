import type { Control } from '../controls/control';
import { localType, momentType } from './date-types';
import { COLOUR, plainType, textShape, type ValueType } from './value-type';

const BASES = {
  text: () => plainType({ type: 'string' }, false),
  number: () => plainType({ type: 'number' }, false),
  boolean: () => plainType({ type: 'boolean' }, false),
  color: () => ({
    ...plainType({ type: 'string', pattern: '^#[0-9a-fA-F]{6}$' }, false),
    shape: COLOUR,
  }),
  date: () => localType('date'),
  month: () => localType('month'),
  datetime: () => localType('datetime-local'),
  time: () => momentType('time', 'string'),
};

/** The type of a control whose adapter has said what it holds, choices aside. */
export function describedType(control: Control, wasNull: boolean): ValueType {
  const { kind, multiple, range } = control;
  const one = BASES[kind as keyof typeof BASES]();
  const base = multiple || range ? listOf(one, Boolean(range)) : one;
  return {
    ...base,
    ...(control.format && { note: `Write it in ${control.format}.` }),
    ...(kind === 'text' &&
      !multiple && {
        shape: textShape(!control.multiline && !control.elements[0].matches('textarea')),
      }),
    isNullable: wasNull || one.isNullable,
    empty: undefined,
    toModel: (json, current) =>
      control.toModel ? control.toModel(json) : base.toModel(json, current),
    toJson: (value) => {
      if (value === null || value === undefined) return null;
      return control.toJson ? control.toJson(value) : base.toJson(value);
    },
  };
}

function listOf(one: ValueType, isRange: boolean): ValueType {
  const size = isRange ? { minItems: 2, maxItems: 2 } : { uniqueItems: true };
  return {
    schema: { type: 'array', items: one.schema, ...size },
    shape: { type: 'array', items: one.shape, ...size },
    isNullable: false,
    moment: one.moment,
    clean: one.clean && ((json) => (json as unknown[]).map(one.clean!)),
    note: isRange ? 'The start, then the end.' : undefined,
    objection: (json) => {
      const items = json as number[];
      const isBackwards = isRange && items[0] > items[1];
      return (
        items
          .map((item) =>
            (item as unknown) === '' ? 'must hold no empty item' : one.objection?.(item),
          )
          .find(Boolean) ?? (isBackwards ? 'must have its start before its end' : undefined)
      );
    },
    toModel: (json) => (json as unknown[]).map((item) => one.toModel(item, undefined)),
    toJson: (values) => (Array.isArray(values) ? values.map(one.toJson) : undefined),
  };
}
