import { fold } from './fold';

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
/** Each has its whole part with the group signs, and then its decimals. */
const GROUPED = [
  /^([+-]?\d{1,3}(?:[ '’]\d{3})+)(?:[.,](\d+))?$/,
  /^([+-]?\d{1,3}(?:,\d{2,3})*,\d{3})\.(\d+)$/,
  /^([+-]?\d{1,3}(?:\.\d{3})+),(\d+)$/,
  /^([+-]?\d{1,3}(?:(?:,\d{2,3})+,\d{3}|(?:\.\d{3}){2,}))$/,
  /^([+-]?\d+),(\d+)$/,
];

/** The number that text can only mean. */
export function readNumber(sent: string): number | undefined {
  const text = withPlainDigits(sent);
  const [, whole, decimals = '0'] = GROUPED.map((each) => each.exec(text)).find(Boolean) ?? [];
  if (thousandsIn(sent, ',') !== undefined || !(whole || PLAIN.test(text))) return undefined;
  const digits = whole ? `${whole.replace(/[^\d-]/g, '')}.${decimals}` : text;
  const number = Number(digits);
  const underflows = number === 0 && /^[^e]*[1-9]/.test(digits);
  return underflows || Math.abs(number) > Number.MAX_SAFE_INTEGER ? undefined : number;
}

/** What text such as "2,400" is if its one sign groups the digits. It may be a decimal sign too. */
export function thousandsIn(sent: string, sign: ',' | '.'): number | undefined {
  const [, head, found, tail] =
    /^([+-]?[1-9]\d{0,2})([.,])(\d{3})$/.exec(withPlainDigits(sent)) ?? [];
  return found === sign ? Number(head + tail) : undefined;
}

/** Folded text, with the digits of any script as 0 to 9. */
export function withPlainDigits(text: string): string {
  return fold(text)
    .replace(/^[−–]/, '-')
    .replaceAll('٫', '.')
    .replace(/\p{Nd}/gu, (digit) => {
      // Unicode keeps each script's ten digits in a row.
      let count = 0;
      while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - count - 1))) count++;
      return String(count % 10);
    });
}
