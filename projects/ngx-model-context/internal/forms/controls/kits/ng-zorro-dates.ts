import type { ControlAdapter } from '../../api/control-adapter';

const pad = (part: number): string => String(part).padStart(2, '0');

export const datePicker: ControlAdapter = {
  selector: 'nz-date-picker, nz-range-picker',
  read({ element, input, emit, value: held }) {
    if (input('nzShowTime') || input('nzMode') !== 'date') return undefined;
    const range = element.localName === 'nz-range-picker';
    const isBarred = input('nzDisabledDate') as ((date: Date) => boolean) | undefined;
    // A pick changes the day alone: the time is that of the old value, or now.
    const toDate = (text: unknown, index = 0): Date => {
      const date = new Date(([held()].flat()[index] as Date | undefined) ?? Date.now());
      const [year, month, day] = (text as string).split('-').map(Number);
      date.setFullYear(year, month - 1, day);
      return date;
    };
    const dayOf = (value: unknown): string => {
      const date = new Date(value as Date);
      return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
    };
    return {
      kind: 'date',
      range,
      readonlyStopsTyping: true,
      // A range that gets `focus` takes the real one.
      focusTarget: null,
      refuse: (json) =>
        [json].flat().some((text, index) => text && isBarred?.(toDate(text, index)))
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
