import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import {
  fold,
  Matcher,
  readMoment,
  readNumber,
  thousandsIn,
  whyNoMoment,
} from 'ngx-model-context/internal/spellings';
import { Check } from 'typebox/schema';
import { admits, asksFor, options, parts, unions } from './keywords';
import { describe } from './wording';

const WORDS = { true: ['true', 'yes', 'on', '1'], false: ['false', 'no', 'off', '0'] };

type Option = ReturnType<typeof options>[number];

/** What a string or a number may have been meant as, among the types that the schema asks for. */
export function scalarReadings(schema: SchemaObject, sent: string | number): unknown[] {
  const text = fold(String(sent));
  const found = choicesOf(schema)
    .find(sent)
    .map(({ value }) => value);
  const isWord = WORDS.true.includes(text) || WORDS.false.includes(text);
  // "1" is a number where one is welcome.
  const isNumeric = /\d/.test(text) && admits(schema, 'number');
  if (isWord && !isNumeric && asksFor(schema, 'boolean')) found.push(WORDS.true.includes(text));

  if (typeof sent === 'number') {
    // Where numbers are welcome, one that is out of range must not get in as text.
    const wantsText = asksFor(schema, 'string') && !admits(schema, 'number');
    const isExact = Math.abs(sent) <= Number.MAX_SAFE_INTEGER && !text.includes('e');
    return wantsText && isExact && !found.length ? [text] : found;
  }
  const number =
    asksFor(schema, 'number') && !mayBeThousands(schema, sent) ? readNumber(sent) : undefined;
  if (number !== undefined) found.push(number);
  if (text === 'null' && admits(schema, 'null') && !admits(schema, 'string')) found.push(null);
  const clean = found.length ? undefined : cleanSpellings(sent).find((each) => Check(schema, each));
  return clean !== undefined && isSpelt(schema) ? [clean] : found;
}

/** Why a value has no single reading, where that says more than what the schema asks for. */
export function causeOf(schema: Schema, sent: unknown): string | undefined {
  if (typeof sent !== 'string' || typeof schema === 'boolean') return undefined;
  if (mayBeThousands(schema, sent))
    return 'could be a decimal or thousands: send a number, without quotes';
  const values = new Set(
    choicesOf(schema)
      .find(sent)
      .map(({ value }) => JSON.stringify(value)),
  );
  if (values.size > 1) return `fits several choices: send one of ${[...values].join(', ')}`;
  if (asksFor(schema, 'number') && /^\s*-?\d{16,}\s*$/.test(sent))
    return 'has more digits than a number can hold';
  const cause = isSpelt(schema) && whyNoMoment(sent);
  return cause ? `${cause}: send ${describe(schema)}` : undefined;
}

/** The choices in text such as "ham, figs", for a schema that asks for a list of them. */
export function listReading(schema: SchemaObject, sent: string | number): unknown[] {
  const items = { anyOf: itemSchemas(schema) };
  return typeof sent === 'string' ? choicesOf(items).split(sent) : [sent];
}

/** Whether text such as "1.250" would also fit as 1250, which is how much of the world writes it. */
function mayBeThousands(schema: Schema, sent: string): boolean {
  if (!asksFor(schema, 'number')) return false;
  const grouped = thousandsIn(sent, '.');
  return thousandsIn(sent, ',') !== undefined || (grouped !== undefined && Check(schema, grouped));
}

/** Days, times, line breaks and colours as programs write them. */
function cleanSpellings(sent: string): string[] {
  const lines = sent.replace(/\r\n?/g, '\n');
  const [, digits] = /^#([\da-f]{3}|[\da-f]{6})$/.exec(fold(sent)) ?? [];
  const colour = digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  return [...readMoment(sent), lines, lines.replace(/\n$/, ''), ...(colour ? [colour] : [])];
}

/** Whether it asks for text in some format or pattern. */
function isSpelt(schema: Schema): boolean {
  return parts(schema).some(
    (part) => part.format ?? part['pattern'] ?? unions(part).flat().some(isSpelt),
  );
}

/** The array or object that a string holds as JSON, if the schema asks for one. */
export function parsedReading(schema: Schema, sent: string): object | undefined {
  const text = sent.trim();
  const type = text.startsWith('[') ? 'array' : text.startsWith('{') ? 'object' : undefined;
  if (!type || !asksFor(schema, type)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a value that does not fit is a model's way to say "nothing". */
export function meansAbsent(schema: Schema, sent: unknown): boolean {
  if (admits(schema, 'null')) return false;
  if (typeof sent !== 'string') return sent === null;
  if (!admits(schema, 'string')) return ['', 'null'].includes(fold(sent));
  const isDateOrChoice = options(schema).length > 0 || parts(schema).some(isDate);
  return sent === '' && isDateOrChoice && !Check(schema, sent);
}

function isDate({ format = '' }: SchemaObject): boolean {
  return ['date', 'time', 'date-time'].includes(format);
}

/** Whether the schema asks for a list of choices, where one choice can only mean a list of it. */
export function listsChoices(schema: Schema): boolean {
  return itemSchemas(schema).some((items) => options(items).length > 0);
}

function itemSchemas(schema: Schema): Schema[] {
  return parts(schema).flatMap((part) =>
    [part.items ?? [], ...unions(part).flat().map(itemSchemas)].flat(),
  );
}

// A long list of choices is folded once, not once for each item of a long array.
const matchers = new WeakMap<SchemaObject, Matcher<Option>>();

function choicesOf(schema: SchemaObject): Matcher<Option> {
  const namesOf = ({ value, title }: Option): unknown[] => [
    typeof value === 'string' && value,
    title,
  ];
  if (!matchers.has(schema)) matchers.set(schema, new Matcher(options(schema), namesOf));
  return matchers.get(schema)!;
}
