import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { subschemas } from './keyword-shapes';

/** A longer list costs a model more than it tells, and a part of one would pass for the whole. */
const MAX_LABELS_LENGTH = 500;

/** Repeats the labels of choices in their descriptions, in place, since some clients drop `anyOf`. */
export function spellOutLabels(schema: Schema): void {
  if (typeof schema === 'boolean') return;
  const labels = ((schema.anyOf ?? []) as SchemaObject[])
    .filter(saysMore)
    .map((choice) => `${JSON.stringify(choice.const)} = ${choice.title}`)
    .join('; ');
  if (labels && labels.length <= MAX_LABELS_LENGTH) {
    schema.description = schema.description ? `${schema.description} (${labels})` : labels;
  }
  for (const [, child] of subschemas(schema)) spellOutLabels(child);
}

/** "Last 7 days" says no more than `last_7_days`. */
function saysMore({ const: value, title }: SchemaObject): boolean {
  const letters = (text: unknown): string =>
    String(text)
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  return value !== undefined && Boolean(title) && letters(title) !== letters(value);
}
