import type { ValueSlot } from '../survey/slot';

/** Whether a field holds what an agent sent. Choices may be held in another order. */
export function holds({ type, field }: ValueSlot, json: unknown): boolean {
  if (json === null && type!.empty) return (field.value() ?? '') === '';
  const text = (value: unknown): string =>
    JSON.stringify(type!.choices && Array.isArray(value) ? [...value].sort() : value);
  return text(type!.toJson(field.value())) === text(json);
}
