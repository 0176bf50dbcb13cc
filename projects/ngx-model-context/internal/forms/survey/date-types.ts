import type { SchemaObject } from 'ngx-model-context/internal';
import type { ValueType } from './value-type';

const TIME = '([01]\\d|2[0-3]):[0-5]\\d(:[0-5]\\d(\\.\\d{1,3})?)?';

/** For each input type that holds a moment: what agents are told, and an example of it. */
const SPELLINGS: Record<string, [SchemaObject, string]> = {
  date: [{ format: 'date' }, 'a real date as YYYY-MM-DD'],
  'datetime-local': [{ pattern: `^\\d{4}-\\d{2}-\\d{2}T${TIME}$` }, 'local, as YYYY-MM-DDThh:mm'],
  month: [{ pattern: '^\\d{4}-\\d{2}$' }, 'a month as YYYY-MM'],
  time: [{ pattern: `^${TIME}$` }, 'a time as hh:mm'],
  week: [{ pattern: '^\\d{4}-W\\d{2}$' }, 'a week as YYYY-Www'],
};

/** As the input holds it, which is without seconds of zero. */
function cleanPattern(type: string): string {
  const pattern = (SPELLINGS[type][0]['pattern'] as string) ?? '^\\d{4}-\\d{2}-\\d{2}$';
  return pattern.replace('(:[0-5]', '((?!:00$):[0-5]');
}

export function isMomentInput(type: string): boolean {
  return Object.hasOwn(SPELLINGS, type);
}

/** A native date or time input. The browser itself converts, as it does for the user. */
export function momentType(type: string, holds: 'string' | 'number' | 'date'): ValueType {
  const [spelling, wanted] = SPELLINGS[type];
  const input = (setting: object): HTMLInputElement =>
    Object.assign(document.createElement('input'), { type }, setting);
  return {
    schema: { type: 'string', ...spelling },
    shape: { type: 'string', pattern: cleanPattern(type), wanted },
    moment: type,
    isNullable: holds !== 'string',
    empty: holds === 'string' ? { value: '' } : undefined,
    objection: (text) =>
      text === '' || input({ value: text as string }).value ? undefined : `must be ${wanted}`,
    toModel: (text) => {
      const { value, valueAsNumber } = input({ value: text as string });
      if (holds === 'string') return value;
      if (!value) return null;
      return holds === 'number' ? valueAsNumber : input({ value }).valueAsDate;
    },
    toJson: (value) => {
      if (value instanceof Date) return input({ valueAsDate: value }).value || null;
      if (typeof value !== 'number') return value;
      return Number.isFinite(value) ? input({ valueAsNumber: value }).value : null;
    },
  };
}

/** What completes each type's text to a local moment. */
const REST: Record<string, string> = { date: 'T00:00', month: '-01T00:00', 'datetime-local': '' };
const ZONE = /(Z|[+-]\d\d:\d\d)$/;

/** A `Date` in the user's zone. A day or a month begins at midnight. */
export function localType(type: string): ValueType {
  const base = momentType(type, 'date');
  const takesZone = !REST[type];
  return {
    ...base,
    ...(takesZone && {
      shape: {
        ...base.shape,
        pattern: (base.schema['pattern'] as string).replace(/\$$/, `${ZONE.source.slice(0, -1)}?$`),
      },
      clean: (text) =>
        ZONE.test(text as string)
          ? (localText(new Date(text as string), type) ?? text)
          : (text as string).replace(/(:\d\d):00(\.0+)?$/, '$1'),
    }),
    toModel: (text) => (text === '' ? null : new Date(text + REST[type])),
    toJson: (value) => {
      if (typeof value === 'string' && !takesZone) return value.slice(0, 16 - REST[type].length);
      return value
        ? localText(new Date(typeof value === 'string' ? value : Number(value)), type)
        : null;
    },
  };
}

/** A limit of a date or a time, spelt as agents spell its values. */
export function momentText(type: string, limit: number | string | Date): string | undefined {
  if (typeof limit === 'string') return (type === 'date' ? limit.slice(0, 10) : limit) || undefined;
  if (!(limit instanceof Date)) return undefined;
  if (type === 'time') return limit.toTimeString().slice(0, 5);
  return (
    (type === 'date' ? dayOf(limit) : type in REST ? localText(limit, type) : null) ?? undefined
  );
}

export function isUtcMidnight(value: unknown): boolean {
  return value instanceof Date && value.getTime() % 86_400_000 === 0;
}

/** The day that a date was most likely meant as. */
export function dayOf(date: Date): string | null {
  return isUtcMidnight(date) ? date.toISOString().slice(0, 10) : localText(date, 'date');
}

function localText(date: Date, type: string): string | null {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return Number.isNaN(shifted.getTime())
    ? null
    : shifted.toISOString().slice(0, 16 - REST[type].length);
}
