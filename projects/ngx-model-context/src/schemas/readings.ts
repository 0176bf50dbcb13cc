import type { Schema } from 'ngx-model-context/internal';
import { admits, options } from './keywords';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WORDS = new Map([
  ['true', true],
  ['false', false],
]);

/** What a string or a number may have been meant as, among the types that the schema admits. */
export function scalarReadings(schema: Schema, sent: string | number): unknown[] {
  const text = fold(String(sent));
  const found: unknown[] = options(schema)
    .filter(({ value, title }) => [value, title].some((name) => isSpelled(name, text)))
    .map(({ value }) => value);

  if (typeof sent === 'number') {
    if (admits(schema, 'string') && isExact(sent) && !text.includes('e')) found.push(text);
  } else {
    // Not the folded text, in which "10²" has become "102".
    const digits = sent.trim();
    const number = NUMBER.test(digits) ? Number(digits) : NaN;
    if (admits(schema, 'number') && isExact(number)) found.push(number);
    if (admits(schema, 'boolean') && WORDS.has(text)) found.push(WORDS.get(text));
    if (text === 'null' && admits(schema, 'null') && !admits(schema, 'string')) found.push(null);
  }
  return found;
}

/** The array or object that a string holds as JSON, if the schema admits one. */
export function parsedReading(schema: Schema, sent: string): object | undefined {
  const text = sent.trim();
  const type = text.startsWith('[') ? 'array' : text.startsWith('{') ? 'object' : undefined;
  if (!type || !admits(schema, type)) return undefined;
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
  return ['', 'null'].includes(fold(sent)) && !admits(schema, 'string');
}

/** Past 2^53 a number has lost digits, as a long id does. */
function isExact(number: number): boolean {
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER;
}

function isSpelled(name: unknown, folded: string): boolean {
  return typeof name === 'string' && fold(name) === folded;
}

/** Evens out case, outer spaces, Unicode forms and emoji variation selectors. */
function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\uFE0E\uFE0F]/g, '')
    .trim()
    .toLowerCase();
}
