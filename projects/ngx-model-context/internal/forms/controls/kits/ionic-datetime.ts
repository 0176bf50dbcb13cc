import type { ControlAdapter } from '../../api/control-adapter';
import { type IonElement, entering } from './ionic-events';

const DAY = /^\d{4}-\d\d-\d\d/;
const TIME = /\d\d:\d\d/;

/** Local time, as `YYYY-MM-DDThh:mm:00`. */
function now(): string {
  const shifted = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `${shifted.toISOString().slice(0, 16)}:00`;
}

export const datetime: ControlAdapter = {
  selector: 'ion-datetime',
  read({ element, value: held }) {
    const host = element as IonElement;
    const kind = host['presentation'];
    if (kind !== 'date' && kind !== 'time') return undefined;
    const multiple = kind === 'date' && Boolean(host['multiple']);
    const partOf = (iso: unknown): string | null =>
      (kind === 'date' ? DAY : TIME).exec(String(iso))?.[0] ?? null;
    // A limit may be a year or a month alone.
    const limit = (name: string, rest: string): string | null => {
      const text = String(host[name]);
      if (kind === 'time' || !/^\d{4}(-\d\d)?$/.test(text)) return partOf(text);
      const day = text + rest.slice(text.length - 4);
      const last = new Date(Number(day.slice(0, 4)), Number(day.slice(5, 7)), 0).getDate();
      return name === 'max' ? day.slice(0, 8) + last : day;
    };
    const lists = kind === 'date' ? ['year', 'month', 'day'] : ['hour', 'minute'];
    const isEnabled = host['isDateEnabled'] as ((day: string) => boolean) | undefined;
    const isOpen = (text: string): boolean =>
      (kind === 'time' || !isEnabled || isEnabled(text)) &&
      text.split(/[-:]/).every((part, index) => {
        const allowed = host[`${lists[index]}Values`];
        return !allowed || String(allowed).match(/\d+/g)?.map(Number).includes(Number(part));
      });
    // A pick changes its own part alone. The rest is the old value's, or that of now.
    const isoOf = (text: string): string => {
      const old = (held() as string | null) || now();
      if (kind === 'time') return DAY.test(old) ? `${old.slice(0, 10)}T${text}:00` : text;
      return TIME.test(old) ? `${text}T${TIME.exec(old)![0]}:00` : text;
    };
    return {
      kind,
      multiple,
      min: limit('min', '-01-01'),
      max: limit('max', '-12-31'),
      refuse: (json) =>
        [json].flat().every((text) => !text || isOpen(text as string))
          ? undefined
          : `is a ${kind === 'date' ? 'day' : 'time'} that cannot be chosen`,
      toJson: (value) => (multiple ? [value].flat().map(partOf) : partOf(value)),
      toModel: (json) => (multiple ? json : json ? isoOf(partOf(json)!) : null),
      ...entering(host, (value) => ({ value })),
    };
  },
};
