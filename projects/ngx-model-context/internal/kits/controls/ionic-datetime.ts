import type { ControlAdapter } from './control-adapter';
import { type IonElement, entering } from './ionic-events';

const DAY = /^\d{4}-\d\d-\d\d/;
const TIME = /\d\d:\d\d/;
const PARTS = {
  date: DAY,
  time: TIME,
  datetime: /^\d{4}-\d\d-\d\dT\d\d:\d\d/,
  month: /^\d{4}-\d\d/,
};
const KINDS: Record<string, keyof typeof PARTS> = {
  date: 'date',
  time: 'time',
  'date-time': 'datetime',
  'time-date': 'datetime',
  'month-year': 'month',
};

/** Local time, as `YYYY-MM-DDThh:mm:00`. */
function now(): string {
  const shifted = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `${shifted.toISOString().slice(0, 16)}:00`;
}

export const datetime: ControlAdapter = {
  selector: 'ion-datetime',
  read({ element, value: held }) {
    const host = element as IonElement;
    const kind = KINDS[host['presentation'] as string];
    if (!kind) return undefined;
    const multiple = kind === 'date' && Boolean(host['multiple']);
    const partOf = (iso: unknown): string | null => PARTS[kind].exec(String(iso))?.[0] ?? null;
    // A limit may be a year or a month alone.
    const limit = (name: string, rest: string): string | null => {
      const text = String(host[name]);
      if (kind === 'time' || !/^\d{4}/.test(text)) return partOf(text);
      const whole = text + rest.slice(text.length - 4);
      const last = new Date(Number(whole.slice(0, 4)), Number(whole.slice(5, 7)), 0).getDate();
      return partOf(
        name === 'max' && text.length < 10 ? whole.slice(0, 8) + last + whole.slice(10) : whole,
      );
    };
    const lists = ['year', 'month', 'day', 'hour', 'minute'].slice(kind === 'time' ? 3 : 0);
    const isEnabled = host['isDateEnabled'] as ((day: string) => boolean) | undefined;
    const isOpen = (text: string): boolean =>
      (!DAY.test(text) || !isEnabled || isEnabled(text.slice(0, 10))) &&
      text.split(/[-T:]/).every((part, index) => {
        const allowed = host[`${lists[index]}Values`];
        return !allowed || String(allowed).match(/\d+/g)?.map(Number).includes(Number(part));
      });
    // A pick changes its own part alone. The rest is the old value's, or that of now.
    const isoOf = (text: string): string => {
      const old = (held() as string | null) || now();
      if (kind === 'datetime') return `${text}:00`;
      if (kind === 'month') {
        const [year, month] = text.split('-').map(Number);
        const day = Math.min(Number(old.slice(8, 10)), new Date(year, month, 0).getDate());
        return DAY.test(old) ? `${text}-${String(day).padStart(2, '0')}${old.slice(10)}` : text;
      }
      if (kind === 'time') return DAY.test(old) ? `${old.slice(0, 10)}T${text}:00` : text;
      return TIME.test(old) ? `${text}T${TIME.exec(old)![0]}:00` : text;
    };
    return {
      kind,
      multiple,
      min: limit('min', '-01-01T00:00'),
      max: limit('max', '-12-31T23:59'),
      refuse: (json) =>
        [json].flat().every((text) => !text || isOpen(text as string))
          ? undefined
          : `is a ${kind === 'date' ? 'day' : kind === 'month' ? kind : 'time'} that cannot be chosen`,
      toJson: (value) => (multiple ? [value].flat().map(partOf) : partOf(value)),
      toModel: (json) => (multiple ? json : json ? isoOf(partOf(json)!) : null),
      ...entering(host, (value) => ({ value })),
    };
  },
};
