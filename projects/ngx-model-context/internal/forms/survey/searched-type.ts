import type { Control } from '../controls/control';
import type { ChoiceTraits } from './choice-type';
import { Choices, isObject } from './choices';
import type { Memory } from './memory';
import type { ValueType } from './value-type';

const MAX_EXAMPLES = 20;
const MAX_REMEMBERED = 1000;

/** A chooser whose options follow what is typed. Agents send text, which the fill searches for. */
export function searchedType(control: Control, memory: Memory, traits: ChoiceTraits): ValueType {
  const options = control.options ?? [];
  const shown = options.filter(({ disabled }) => !disabled).map(({ label }) => label);
  memory.examples ??= shown.slice(0, MAX_EXAMPLES);
  // The option that is held is no longer shown once the user searches for another.
  const found = (memory.found ??= new Map());
  if (found.size > MAX_REMEMBERED) found.clear();
  for (const option of options) found.set(option.label, option);

  const known = new Choices([...found.values()], control.compareWith);
  // Agents read what they could send back, and that is a label.
  const labelOf = (value: unknown): string | undefined =>
    known.of(value)?.title ??
    control.labelOf?.(value) ??
    (isObject(value) ? undefined : String(value));
  const toJson = (held: unknown): unknown => {
    if (held === null || held === undefined) return traits.multiple ? [] : null;
    const chosen = traits.toJson ? traits.toJson(held) : held;
    return traits.multiple
      ? [chosen].flat().flatMap((each) => labelOf(each) ?? [])
      : labelOf(chosen);
  };
  const text = { type: 'string' };
  const schema = traits.multiple ? { type: 'array', uniqueItems: true, items: text } : text;
  const examples = memory.examples.length ? ` Among them: ${memory.examples.join(', ')}.` : '';
  return {
    schema,
    shape: schema,
    choices: 'searched',
    isNullable: traits.isNullable && !traits.multiple,
    note: `Send a choice's label, which is searched for.${examples}`,
    toJson,
    // The fill hands in the values that it found.
    toModel: (values) => (traits.toModel ? traits.toModel(values) : values),
  };
}
