import type { ControlAdapter } from './control-adapter';

interface BarredTimes {
  nzDisabledHours?(): number[];
  nzDisabledMinutes?(hour: number): number[];
}

const pad = (part: number): string => String(part).padStart(2, '0');

export const datePicker: ControlAdapter = {
  selector: 'nz-date-picker, nz-month-picker, nz-range-picker',
  read({ element, input, emit, value: held }) {
    const mode = input('nzMode');
    if (mode !== 'date' && mode !== 'month') return undefined;
    const kind = mode === 'date' && input('nzShowTime') ? 'datetime' : mode;
    const barredTimes = input('nzDisabledTime') as
      ((date: Date, end?: string) => BarredTimes | undefined) | undefined;
    const range = element.localName === 'nz-range-picker';
    const isBarred = input('nzDisabledDate') as ((date: Date) => boolean) | undefined;
    // A pick changes the day alone: the time is that of the old value, or now.
    const toDate = (text: unknown, index = 0): Date => {
      const date = new Date(([held()].flat()[index] as Date | undefined) ?? Date.now());
      if (kind === 'datetime') return new Date(text as string);
      const [year, month, day] = (text as string).split('-').map(Number);
      date.setFullYear(
        year,
        month - 1,
        day ?? Math.min(date.getDate(), new Date(year, month, 0).getDate()),
      );
      return date;
    };
    const dayOf = (value: unknown): string => {
      const date = new Date(value as Date);
      const day = `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
      return kind === 'datetime'
        ? `${day}T${pad(date.getHours())}:${pad(date.getMinutes())}`
        : day.slice(0, kind === 'month' ? 7 : 10);
    };
    const isClosed = (date: Date, index: number): unknown => {
      const times =
        kind === 'datetime'
          ? barredTimes?.(date, range ? ['start', 'end'][index] : undefined)
          : undefined;
      const hour = date.getHours();
      return (
        isBarred?.(date) ||
        times?.nzDisabledHours?.().includes(hour) ||
        times?.nzDisabledMinutes?.(hour).includes(date.getMinutes())
      );
    };
    return {
      kind,
      range,
      readonlyStopsTyping: true,
      // A range that gets `focus` takes the real one.
      focusTarget: null,
      refuse: (json) =>
        [json].flat().some((text, index) => text && isClosed(toDate(text, index), index))
          ? 'is a day that cannot be chosen'
          : undefined,
      toJson(value) {
        if (!range) return dayOf(value);
        const ends = value as unknown[];
        return ends.length ? ends.map((end) => (end ? dayOf(end) : null)) : null;
      },
      toModel(json) {
        if (range) return ((json ?? []) as string[]).map(toDate);
        return json ? toDate(json) : null;
      },
      changed(value) {
        if (kind === 'datetime' && value) emit('nzOnOk', value);
        if (range && (value as Date[] | null)?.length) emit('nzOnCalendarChange', value);
      },
    };
  },
};

export const timePicker: ControlAdapter = {
  selector: 'nz-time-picker',
  read({ accessor, input, value: held }) {
    const barred = (name: string, hour?: number): number[] =>
      (input(name) as ((hour?: number) => number[]) | undefined)?.(hour) ?? [];
    const partsOf = (text: unknown): number[] => (text as string).split(':').map(Number);
    // Where nothing can be typed, only the hours and minutes in the lists can be had.
    const isListed = (part: number, step: string): boolean =>
      !input('nzInputReadOnly') || part % (input(step) as number) === 0;
    return {
      kind: 'time',
      readonlyStopsTyping: true,
      // A blur would tell the form of the value a second time.
      focusTarget: null,
      refuse(text) {
        if (!text) return undefined;
        const [hour, minute] = partsOf(text);
        const isOpen =
          isListed(hour, 'nzHourStep') &&
          isListed(minute, 'nzMinuteStep') &&
          !barred('nzDisabledHours').includes(hour) &&
          !barred('nzDisabledMinutes', hour).includes(minute);
        return isOpen ? undefined : 'is a time that cannot be chosen';
      },
      toJson(value) {
        const date = new Date(value as Date);
        return `${pad(date.getHours())}:${pad(date.getMinutes())}`;
      },
      toModel(text) {
        if (!text) return null;
        const [hour, minute] = partsOf(text);
        const date = new Date((held() as Date | null) ?? Date.now());
        date.setHours(hour, minute, 0, 0);
        return date;
      },
      enter: (value) => (accessor as { emitValue(value: unknown): void }).emitValue(value),
    };
  },
};
