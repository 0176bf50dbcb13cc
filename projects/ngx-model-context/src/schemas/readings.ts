import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { Check } from 'typebox/schema';
import { admits, asksFor, options, parts, unions } from './keywords';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const WORDS = new Map([
  ['true', true],
  ['false', false],
]);

/** What a string or a number may have been meant as, among the types that the schema asks for. */
export function scalarReadings(schema: SchemaObject, sent: string | number): unknown[] {
  const text = fold(String(sent));
  const found = [...(spellingsOf(schema).get(text) ?? [])];

  if (typeof sent === 'number') {
    // Where numbers are welcome, one that is out of range must not get in as text.
    const wantsText = asksFor(schema, 'string') && !admits(schema, 'number');
    if (wantsText && isExact(sent) && !text.includes('e')) found.push(text);
  } else {
    const isNumber = NUMBER.test(text) && !mayBeThousands(schema, text) && isExact(Number(text));
    if (isNumber && !underflows(text) && asksFor(schema, 'number')) found.push(Number(text));
    if (asksFor(schema, 'boolean') && WORDS.has(text)) found.push(WORDS.get(text));
    if (text === 'null' && admits(schema, 'null') && !admits(schema, 'string')) found.push(null);
  }
  return found;
}

/** Whether text such as "1.250" would also fit as 1250, which is how much of the world writes it. */
export function mayBeThousands(schema: Schema, sent: unknown): boolean {
  const text = typeof sent === 'string' ? fold(sent) : '';
  return (
    GROUPED.test(text) && asksFor(schema, 'number') && Check(schema, Number(text.replace('.', '')))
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
  return parts(schema).some(
    (part) =>
      (part.items && options(part.items).length > 0) || unions(part).flat().some(listsChoices),
  );
}

/** Past 2^53 a number has lost digits, as a long id does. */
function isExact(number: number): boolean {
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER;
}

function underflows(digits: string): boolean {
  return Number(digits) === 0 && /^[^e]*[1-9]/.test(digits);
}

// A long list of choices is folded once, not once for each item of a long array.
const spellings = new WeakMap<SchemaObject, Map<string, unknown[]>>();

/** The options that each folded value or title stands for. */
function spellingsOf(schema: SchemaObject): Map<string, unknown[]> {
  const known = spellings.get(schema);
  if (known) return known;
  const found = new Map<string, unknown[]>();
  for (const { value, title } of options(schema)) {
    const names = [value, title].filter((name) => typeof name === 'string').map(fold);
    for (const name of names) found.set(name, [...(found.get(name) ?? []), value]);
  }
  spellings.set(schema, found);
  return found;
}

/** Evens out case, outer spaces, Unicode forms and emoji variation selectors. "10²" is not "102". */
function fold(text: string): string {
  return text
    .replace(/\P{No}+/gu, (run) => run.normalize('NFKC'))
    .replace(/[\uFE0E\uFE0F]/g, '')
    .trim()
    .toLowerCase();
}
