import { ToolError } from 'ngx-model-context';
import { holdsSecret, inputsOf, redact } from 'ngx-model-context/internal/page';
import { isPlainObject } from '../../models/plain-field';
import { allSlots, type Slot } from '../survey/slot';
import { contentOf } from '../user/snapshot';

/** Shorter values would match by chance. */
const SHORTEST = { reserved: 3, other: 4 };

/** The values that no message of the form or the page may pass on. */
export function unofferedTexts(root: Slot): string[] {
  return allSlots(root).flatMap((slot) =>
    slot.kind === 'value' && slot.access !== 'open'
      ? textsOf(contentOf(slot), slot.access === 'reserved' ? SHORTEST.reserved : SHORTEST.other)
      : [],
  );
}

/** The form's secrets, bound to a field or not. Not even the app's own answer may hold one. */
export function secretTexts(root: Slot, form: HTMLFormElement): string[] {
  const values = allSlots(root).filter((slot) => slot.kind === 'value');
  const exposed = values.flatMap((slot) => (slot.access === 'open' ? slot.elements : []));
  const inputs = inputsOf(form).filter(
    (input) => holdsSecret(input) && !exposed.some((each) => each.contains(input)),
  );
  return [
    ...values.filter((slot) => slot.isSecret).map(contentOf),
    ...inputs.map((input) => (input as HTMLInputElement).value),
  ].flatMap((value) => textsOf(value, SHORTEST.reserved));
}

/** A result with the secrets taken out of all its text. */
export function withoutSecrets(value: unknown, secrets: readonly string[]): unknown {
  if (!secrets.length) return value;
  if (typeof value === 'string') return redact(value, secrets);
  // Three digits, as on a card's back, may well be an order's number too.
  if (typeof value === 'number')
    return value > 999 && secrets.includes(`${value}`) ? redact(`${value}`, secrets) : value;
  if (Array.isArray(value)) return value.map((item) => withoutSecrets(item, secrets));
  if (!isPlainObject(value)) return value;
  if (typeof value['toJSON'] === 'function') return withoutSecrets(value['toJSON'](), secrets);
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withoutSecrets(each, secrets)]),
  );
}

/** Only a `ToolError`'s text reaches the agent, so other errors stay as they are. */
export function errorWithoutSecrets(error: unknown, secrets: readonly string[]): unknown {
  if (!(error instanceof ToolError) || !secrets.length) return error;
  const issues = error.issues?.map(({ path, message }) => ({
    path,
    message: redact(message, secrets),
  }));
  return new ToolError(redact(error.message, secrets), { code: error.code, issues });
}

function textsOf(value: unknown, shortest: number): string[] {
  return [value]
    .flat()
    .filter((each) => typeof each === 'string' || typeof each === 'number')
    .map(String)
    .filter((text) => text.length >= shortest);
}
