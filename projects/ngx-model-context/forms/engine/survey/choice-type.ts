import type { SchemaObject } from 'ngx-model-context/internal';
import type { ShownOption } from '../../controls/options';
import type { ValueType } from './value-type';

interface Choice {
  /** What agents send. */
  readonly key: string | number | boolean;
  readonly title: string;
  readonly value: unknown;
  readonly disabled: boolean;
}

interface ChoiceTraits {
  readonly multiple: boolean;
  readonly isFluid: boolean;
  readonly isNullable: boolean;
  /** The control's own way to tell that two objects are the same option. */
  readonly compareWith: ((option: unknown, value: unknown) => boolean) | undefined;
}

/** A field that takes one of some options, or any number of them. */
export function choiceType(options: readonly ShownOption[], traits: ChoiceTraits): ValueType {
  const all = toChoices(options);
  const enabled = all.filter((choice) => !choice.disabled);
  const original = (key: unknown): unknown => enabled.find((choice) => choice.key === key)!.value;
  const choiceOf = (value: unknown): Choice | undefined =>
    all.find((choice) => choice.value === value) ??
    all.find((choice) => isSameObject(choice.value, value, traits));
  const keyOf = (value: unknown): unknown =>
    choiceOf(value)?.key ?? (isObject(value) ? undefined : value);

  const shape = choiceSchema(enabled);
  // An empty `enum` is no valid schema, and the choices may come with this call's other values.
  const schema = enabled.length ? shape : { type: 'string' };
  const choices = traits.isFluid || !enabled.length ? 'fluid' : 'listed';
  if (!traits.multiple) {
    const { isNullable } = traits;
    return { schema, shape, choices, isNullable, toModel: original, toJson: keyOf };
  }
  return {
    schema: { type: 'array', uniqueItems: true, items: schema },
    shape: { type: 'array', uniqueItems: true, items: shape },
    choices,
    isNullable: false,
    toModel: (keys, current) => [
      // The user cannot untick a disabled option either.
      ...asArray(current).filter((value) => choiceOf(value)?.disabled),
      ...asArray(keys).map(original),
    ],
    toJson: (values) =>
      asArray(values)
        .filter((value) => !choiceOf(value)?.disabled)
        .map(keyOf)
        .filter((key) => key !== undefined),
  };
}

/** `enum` stands beside `anyOf` since some clients drop the latter. */
export function choiceSchema(choices: readonly Pick<Choice, 'key' | 'title'>[]): SchemaObject {
  if (!choices.length) return { enum: [] };
  const types = [...new Set(choices.map(({ key }) => typeof key))];
  return {
    type: types.length === 1 ? types[0] : types,
    anyOf: choices.map(({ key, title }) => ({
      type: typeof key,
      const: key,
      ...(title && { title }),
    })),
    enum: choices.map(({ key }) => key),
  };
}

function toChoices(options: readonly ShownOption[]): Choice[] {
  const choices = new Map<unknown, Choice>();
  for (const { value, label, disabled = false } of options) {
    if (value === '' || value === null || value === undefined) continue;
    let key = (isObject(value) ? label : value) as Choice['key'];
    for (let n = 2; isObject(value) && choices.has(key); n++) key = `${label} (${n})`;
    if (choices.get(key)?.disabled === false) continue;
    choices.set(key, { key, title: isObject(value) ? String(key) : label, value, disabled });
  }
  return [...choices.values()];
}

function isSameObject(option: unknown, value: unknown, { compareWith }: ChoiceTraits): boolean {
  if (!isObject(option) || !isObject(value)) return false;
  if (compareWith?.(option, value)) return true;
  if (option instanceof Date) return Number(option) === Number(value);
  const entries = Object.entries(option);
  return entries.length > 0 && entries.every(([key, own]) => Reflect.get(value, key) === own);
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}

function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
