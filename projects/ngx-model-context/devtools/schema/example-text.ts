import type { Schema } from './flatten';

const MAX_LENGTH = 1000;
const CHARACTERS = [
  ...'aA1bB0 -_.@+/:#xyzXYZ23456789cdefghijklmnopqrstuvwCDEFGHIJKLMNOPQRSTUVW,!$%',
];

/** The start of a group, a character class, an escape, a counted repeat, or one character. */
const TOKEN =
  /\((?:\?(?::|<?[=!]|<\w+>))?|\[(?:\\.|[^\]\\])*\]|\\(?:[pPu]\{.*?\}|u\w{4}|.)|\{\d+,?\d*\}\??|[*+?]\??|./gsu;

function formats(): Map<unknown, string> {
  const now = `${new Date().toISOString().slice(0, 19)}Z`;
  return new Map([
    ['date', now.slice(0, 10)],
    ['date-time', now],
    ['time', now.slice(11)],
    ['duration', 'P1D'],
    ['email', 'ada@example.com'],
    ['hostname', 'example.com'],
    ['ipv4', '192.0.2.1'],
    ['ipv6', '2001:db8::1'],
    ['uri', 'https://example.com/'],
    ['uuid', '123e4567-e89b-42d3-a456-426614174000'],
  ]);
}

/** A string of the schema's format, else one that matches its pattern, else one of its length. */
export function exampleText(
  { format, pattern }: Schema,
  { minLength = 0, maxLength = MAX_LENGTH }: { minLength?: number; maxLength?: number },
  nth: number,
): string {
  const formatted = formats().get(format);
  if (formatted) return formatted;
  const length = Math.min(minLength, MAX_LENGTH);
  const plain = `${nth || ''}text`.padEnd(length, 'x').slice(0, maxLength);
  if (typeof pattern !== 'string') return plain;
  try {
    const tokens = pattern.match(TOKEN) ?? [];
    const tries = [1, length, 0].map((repeats) => spell([...tokens], repeats));
    return tries.find((text) => text.length >= length && text.length <= maxLength) ?? tries[0];
  } catch {
    return plain;
  }
}

/** Uses up the tokens of one group, and spells its first alternative. Lookarounds are passed over. */
function spell(tokens: string[], repeats: number): string {
  const alternatives = [''];
  for (let token = tokens.shift(); token && token !== ')'; token = tokens.shift()) {
    if (token === '|') {
      alternatives.unshift('');
      continue;
    }
    const text = token.startsWith('(') ? spell(tokens, repeats) : spellCharacter(token);
    const [least, most] = takeRepeat(tokens);
    const times = /^\(\?<?[=!]/.test(token)
      ? 0
      : Math.min(Math.max(least, repeats), most, MAX_LENGTH);
    alternatives[0] += text.repeat(times).slice(0, MAX_LENGTH);
  }
  return alternatives.at(-1)!;
}

function spellCharacter(token: string): string {
  if (/^(\^|\$|\\[bB])$/.test(token)) return '';
  const matcher = new RegExp(token, 'u');
  return [...CHARACTERS, ...token].find((character) => matcher.test(character)) ?? '';
}

function takeRepeat(tokens: string[]): [least: number, most: number] {
  const [, sign, least, comma, most] = /^(?:([*+?])|\{(\d+)(,?)(\d*))/.exec(tokens[0] ?? '') ?? [];
  if (!sign && !least) return [1, 1];
  tokens.shift();
  if (sign) return [sign === '+' ? 1 : 0, sign === '?' ? 0 : Infinity];
  return [Number(least), comma ? Number(most || Infinity) : Number(least)];
}
