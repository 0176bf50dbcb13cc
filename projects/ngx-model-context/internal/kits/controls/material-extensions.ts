import type { ControlAdapter } from './control-adapter';

/** The app's `DatetimeAdapter`. */
interface Dates extends Record<
  'getYear' | 'getMonth' | 'getDate' | 'getHour' | 'getMinute',
  (date: unknown) => number
> {
  createDatetime(...parts: number[]): unknown;
  deserialize(value: unknown): unknown;
  getValidDateOrNull(value: unknown): unknown;
  today(): unknown;
}

interface PickerInput {
  readonly _dateAdapter?: Dates;
  readonly _datetimepicker?: {
    readonly type: string;
    readonly selectedChanged: { emit(date: unknown): void };
  };
  /** Its second argument says what is asked: 0 a day, 1 an hour, 2 a minute. */
  readonly _dateFilter?: (date: unknown, part: number) => boolean;
  readonly min: unknown;
  readonly max: unknown;
}

/** For each of its types, the part of `YYYY-MM-DDTHH:mm` that it sets. */
const SPANS = { datetime: [0, 16], date: [0, 10], month: [0, 7], time: [11, 16] };

const pad = (part: number): string => String(part).padStart(2, '0');

const datetime: ControlAdapter = {
  selector: 'input',
  matches: ({ input }) => input('_datetimepicker') !== undefined,
  read({ accessor, value: held }) {
    const {
      _dateAdapter: dates,
      _datetimepicker: picker,
      _dateFilter: filter,
      min,
      max,
    } = accessor as PickerInput;
    const kind = picker?.type as keyof typeof SPANS;
    if (!dates || !picker || !SPANS[kind]) return undefined;
    const [from, to] = SPANS[kind];
    const whole = (value: unknown): string | undefined => {
      const date = dates.getValidDateOrNull(dates.deserialize(value));
      if (!date) return undefined;
      const day = `${dates.getYear(date)}-${pad(dates.getMonth(date) + 1)}-${pad(dates.getDate(date))}`;
      return `${day}T${pad(dates.getHour(date))}:${pad(dates.getMinute(date))}`;
    };
    const toJson = (value: unknown): string | null => whole(value)?.slice(from, to) ?? null;
    // A pick changes its own part alone. The rest is the old value's, or that of now.
    const toModel = (text: unknown): unknown => {
      const old = whole(held()) ?? whole(dates.today())!;
      const parts = `${old.slice(0, from)}${text}${kind === 'month' ? `-01${old.slice(10)}` : old.slice(to)}`;
      const [year, month, ...rest] = parts.split(/\D/).slice(0, 5).map(Number);
      return dates.createDatetime(year, month - 1, ...rest);
    };
    const asked = { datetime: [0, 1, 2], date: [0], month: [], time: [1, 2] }[kind];
    return {
      kind,
      min: toJson(min),
      max: toJson(max),
      readonlyStopsTyping: true,
      // Apps open the picker on focus.
      focusTarget: null,
      refuse: (text) =>
        filter && asked.some((part) => !filter(toModel(text), part))
          ? 'cannot be chosen'
          : undefined,
      toJson,
      toModel,
      enter: (value) => picker.selectedChanged.emit(value),
    };
  },
};

/** Material Extensions. Its select wraps ng-select, and its colour picker takes typed text. */
export const ADAPTERS: readonly ControlAdapter[] = [datetime];
