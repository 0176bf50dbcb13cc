import { withPlainDigits } from './numbers';

const MONTHS =
  'january february march april may june july august september october november december';
const WEEKDAY = /^(sun|mon|tue|wed|thu|fri|sat)[a-z]*\.?,? /;
const TIME =
  /(?:^|t|,? (?:at )?)(\d\d?)(?:[:.](\d\d)(?::(\d\d)(?:\.0+)?)?|(?= ?[ap]\.?m))(?: ?([ap])\.?m\.?)? ?(z|utc|gmt|[+-]\d\d:?\d\d)?$/;

/** A day, a time or both, in the parts that were written. */
interface Moment {
  readonly day?: string;
  readonly time?: string;
  readonly zone?: string;
}

/** The clean spellings that text can only mean, with the shortest first. */
export function readMoment(sent: string): string[] {
  const text = withPlainDigits(sent);
  const month = monthIn(text);
  if (month) return [month];
  const { day, time, zone } = partsOf(text) ?? {};
  if (!time) return day ? [day] : [];
  const times = time.endsWith(':00') ? [time.slice(0, 5), time] : [time];
  const isMidnight = day && time === '00:00:00' && (!zone || zone === 'Z');
  const whole = times.map((each) => `${day ? `${day}T` : ''}${each}${zone ?? ''}`);
  return isMidnight ? [day, ...whole] : whole;
}

/** Why text that looks like a day or a time has no single reading. */
export function whyNoMoment(sent: string): string | undefined {
  const text = withPlainDigits(sent);
  const [, first, second] = /^(\d\d?)[-/.](\d\d?)[-/.]\d\d/.exec(text)?.map(Number) ?? [];
  if (first <= 12 && second <= 12 && first !== second)
    return 'has a day and a month that could be in either order';
  return partsOf(text)?.zone && 'has a time zone that it cannot hold';
}

function partsOf(text: string): Moment | undefined {
  const day = dayIn(text);
  const match = day ? undefined : TIME.exec(text);
  if (!match) return day ? { day } : undefined;
  const [, hours, minutes = '00', seconds = '00', half, offset] = match;
  const before = text.slice(0, match.index);
  if ((before && !dayIn(before)) || (half && !(+hours >= 1 && +hours <= 12))) return undefined;
  // "6.45" alone may be a number.
  if (!half && !match[0].includes(':')) return undefined;
  const hour = half ? (+hours % 12) + (half === 'p' ? 12 : 0) : +hours;
  const zone = offset && (/\d/.test(offset) ? offset.replace(/:?(..)$/, ':$1') : 'Z');
  return { day: dayIn(before), time: `${pad(hour)}:${minutes}:${seconds}`, zone };
}

function dayIn(text: string): string | undefined {
  const words = text
    .replace(WEEKDAY, '')
    .replace(/(\d)(st|nd|rd|th)\b( of)?/, '$1')
    .split(/[-/., ]+/);
  if (words.length !== 3) return undefined;
  const isYearFirst = /^\d{4}$/.test(words[0]);
  const [year, a, b] = isYearFirst ? words : [words[2], words[0], words[1]];
  const [first, second] = [monthNumber(a), monthNumber(b)];
  // Digits alone tell the month only if one of the two cannot be one, or both are the same.
  const orders = first
    ? [[first, +b]]
    : second
      ? [[second, +a]]
      : isYearFirst
        ? [[+a, +b]]
        : [
            [+a, +b],
            [+b, +a],
          ];
  const days = new Set(
    orders
      .filter(([month]) => month <= 12)
      .map(([month, day]) => `${year}-${pad(month)}-${pad(day)}`),
  );
  const [day] = days;
  if (days.size !== 1 || !/^\d{4}-\d\d-\d\d$/.test(day)) return undefined;
  const weekday = WEEKDAY.exec(text)?.[1];
  return !weekday || new Date(day).toUTCString().toLowerCase().startsWith(weekday)
    ? day
    : undefined;
}

function monthIn(text: string): string | undefined {
  const [, a, b] = /^(\w+)[-/., ]+(\w+)$/.exec(text) ?? [];
  const [year, month] = /^\d{4}$/.test(a) ? [a, b] : [b, a];
  const number = /^\d{4}$/.test(year) && (monthNumber(month) || +month);
  return number && number <= 12 ? `${year}-${pad(number)}` : undefined;
}

function monthNumber(word: string): number {
  return word.length < 3 ? 0 : MONTHS.split(' ').findIndex((name) => name.startsWith(word)) + 1;
}

function pad(number: number): string {
  return String(number).padStart(2, '0');
}
