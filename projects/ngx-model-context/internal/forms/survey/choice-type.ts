import type { SchemaObject } from 'ngx-model-context/internal';
import type { Control } from '../controls/control';
import { type Choice, type Choices, isObject } from './choices';
import type { ValueType } from './value-type';

/** More would fill an agent's context. */
const MAX_LISTED = 300;

export interface ChoiceTraits extends Pick<Control, 'toModel' | 'toJson'> {
  readonly multiple: boolean;
  readonly isChanging: boolean;
  readonly isNullable: boolean;
}

/** A field that takes one of some options, or any number of them. */
export function choiceType(choices: Choices, traits: ChoiceTraits): ValueType {
  const { enabled } = choices;
  const { multiple, toModel = (value) => value } = traits;
  const chosen = (held: unknown): unknown =>
    held !== null && held !== undefined && traits.toJson ? traits.toJson(held) : held;
  const keyOf = (value: unknown): unknown =>
    choices.of(value)?.key ?? (isObject(value) ? undefined : value);
  const isFixed = (value: unknown): boolean => Boolean(choices.of(value)?.disabled);

  const isListed = enabled.length <= MAX_LISTED;
  // An empty `enum` is no valid schema, and the choices may come with this call's other values.
  const schema = isListed && enabled.length ? choiceSchema(enabled) : { type: 'string' };
  const many = (items: SchemaObject): SchemaObject =>
    multiple ? { type: 'array', uniqueItems: true, items } : items;
  return {
    schema: many(schema),
    shape: multiple ? { type: 'array' } : {},
    choices: traits.isChanging || !enabled.length ? 'changing' : 'fixed',
    isNullable: traits.isNullable && !multiple,
    note: !enabled.length
      ? 'It has no choices yet; other fields may bring them.'
      : isListed
        ? undefined
        : 'It has too many choices to list: send a label or a value, and a miss names near ones.',
    options: choices,
    empty: multiple ? undefined : choices.empty,
    toModel(json, current) {
      if (!multiple) return toModel(choices.byKey.get(json)!.value);
      // The user cannot untick a disabled option either.
      const kept = asArray(chosen(current))
        .filter(isFixed)
        .map((value) => choices.of(value)!.value);
      return toModel([...kept, ...asArray(json).map((key) => choices.byKey.get(key)!.value)]);
    },
    toJson(held) {
      if (!multiple) return keyOf(chosen(held));
      const free = asArray(chosen(held)).filter((value) => !isFixed(value));
      return free.map(keyOf).filter((key) => key !== undefined);
    },
  };
}

/** Titles need an `anyOf`. `enum` stands beside it, since some clients drop that. */
export function choiceSchema(choices: readonly Pick<Choice, 'key' | 'title'>[]): SchemaObject {
  const types = [...new Set(choices.map(({ key }) => typeof key))];
  const anyOf = choices.map(({ key, title }) => ({
    type: typeof key,
    const: key,
    ...(title && title !== `${key}` && { title }),
  }));
  return {
    type: types.length === 1 ? types[0] : types,
    ...(anyOf.some(({ title }) => title) && { anyOf }),
    enum: choices.map(({ key }) => key),
  };
}

/** The way back, for a schema that has choices. */
export function choicesIn({
  anyOf,
  enum: keys,
}: SchemaObject): Pick<Choice, 'key' | 'title'>[] | undefined {
  return (keys as Choice['key'][] | undefined)?.map((key, index) => ({
    key,
    title: (anyOf?.[index] as SchemaObject | undefined)?.title ?? `${key}`,
  }));
}

function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
