import type { FieldError } from '../models/field';
import { dayOf } from '../survey/date-types';

type Details = Record<string, unknown>;

const unit = (value: unknown): string => (Array.isArray(value) ? 'items' : 'characters');
const day = (limit: unknown): unknown => dayOf(new Date(Number(limit)));

/** By the error's kind in lower case, which Signal Forms and the older forms share. */
const SENTENCES: Record<string, (details: Details, value: unknown) => string> = {
  required: (_, value) => (value === false ? 'must be true' : 'is required'),
  email: () => 'must be an email address',
  min: ({ min }) => `must be at least ${min}`,
  max: ({ max }) => `must be at most ${max}`,
  minlength: ({ minLength, requiredLength }, value) =>
    `must have at least ${minLength ?? requiredLength} ${unit(value)}`,
  maxlength: ({ maxLength, requiredLength }, value) =>
    `must have at most ${maxLength ?? requiredLength} ${unit(value)}`,
  pattern: ({ pattern, requiredPattern }) => `must match the pattern ${pattern ?? requiredPattern}`,
  mindate: ({ minDate }) => `must be ${day(minDate)} or later`,
  maxdate: ({ maxDate }) => `must be ${day(maxDate)} or earlier`,
  pickermin: ({ min }) => `must be ${day(min)} or later`,
  pickermax: ({ max }) => `must be ${day(max)} or earlier`,
  pickerfilter: () => 'is a day that cannot be chosen',
  pickerparse: () => 'holds text that is no date: send a date',
  parse: () => 'holds text that cannot be read: send a value',
};

/** An error as a sentence, with the app's own words unless they hold one of the `unsaid` values. */
export function sentence(error: FieldError, value: unknown, unsaid: readonly string[]): string {
  // A date picker's own validators are named like `xDatepickerMin`.
  const kind = error.kind.toLowerCase().replace(/^\w*datepicker/, 'picker');
  const known = Object.hasOwn(SENTENCES, kind)
    ? SENTENCES[kind](Object(error.details), value)
    : undefined;
  // An app's own validator may use a known name without its details.
  const rule = known && !/\b(undefined|null)\b/.test(known) ? known : undefined;
  const own = unsaid.some((each) => error.message?.includes(each)) ? undefined : error.message;

  if (!own) return rule ?? `breaks the form's rule "${error.kind}"`;
  return rule && /\d|pattern/.test(rule) ? `${own} (${rule})` : own;
}
