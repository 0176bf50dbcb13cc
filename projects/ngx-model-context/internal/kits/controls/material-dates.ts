import { isIgnored, isVisible } from 'ngx-model-context/internal/see';
import type { ControlAdapter, ControlPart } from './control-adapter';
import type { Part } from './parts';
import { STAND_INS } from './stand-ins';

/** The app's `DateAdapter`. Its dates may be native, Luxon's, Moment's or any other's. */
interface DateAdapter {
  createDate(year: number, month: number, day: number): unknown;
  setTime(date: unknown, hours: number, minutes: number, seconds: number): unknown;
  today(): unknown;
  deserialize(value: unknown): unknown;
  getValidDateOrNull(value: unknown): unknown;
  getYear(date: unknown): number;
  getMonth(date: unknown): number;
  getDate(date: unknown): number;
  getNumDaysInMonth(date: unknown): number;
  getHours(date: unknown): number;
  getMinutes(date: unknown): number;
}

interface Limits {
  readonly min: unknown;
  readonly max: unknown;
  readonly dateFilter?: (date: unknown) => boolean;
  readonly rangePicker?: { readonly disabled: boolean };
}

interface DateInput extends Limits {
  readonly _dateAdapter?: DateAdapter;
  readonly _datepicker?: { readonly disabled: boolean };
}

interface Calendar {
  readonly disabled: boolean;
  readonly startView: string;
  readonly datepickerInput?: DateInput & {
    readonly disabled: boolean;
    readonly value: unknown;
    readonly _elementRef?: { readonly nativeElement: HTMLElement };
  };
  readonly yearSelected: { emit(date: unknown): void };
  readonly monthSelected: { readonly observed: boolean; emit(date: unknown): void };
  select(date: unknown): void;
}

interface TimeInput {
  readonly _dateAdapter?: DateAdapter;
  min(): unknown;
  max(): unknown;
  value(): unknown;
  timepicker(): {
    interval(): number | null;
    options(): { value: unknown }[] | null;
    readonly selected: { emit(event: object): void };
  };
  timepickerValueAssigned(value: unknown): void;
}

const pad = (part: number, length = 2): string => String(part).padStart(length, '0');

const datepicker: ControlAdapter = {
  selector: '.mat-datepicker-input, mat-date-range-input input',
  read({ element, accessor, part, emit }) {
    const field = accessor as DateInput;
    const dates = field._dateAdapter;
    if (!dates) return undefined;
    const range = element.closest('mat-date-range-input');
    const { min, max, dateFilter, rangePicker } = range ? (part(range).component as Limits) : field;
    const toJson = (value: unknown): string | null => {
      const date = dates.getValidDateOrNull(dates.deserialize(value));
      if (!date) return null;
      return `${pad(dates.getYear(date), 4)}-${pad(dates.getMonth(date) + 1)}-${pad(dates.getDate(date))}`;
    };
    const toModel = (day: unknown): unknown => {
      if (!day) return null;
      const [year, month, date] = (day as string).split('-').map(Number);
      return dates.createDate(year, month - 1, date);
    };
    return {
      kind: 'date',
      min: toJson(min),
      max: toJson(max),
      readonlyStopsTyping: (rangePicker ?? field._datepicker)?.disabled === false,
      refuse: (day) =>
        day && dateFilter && !dateFilter(toModel(day))
          ? 'is a day that cannot be chosen'
          : undefined,
      toJson,
      toModel,
      changed(value) {
        const event = { target: field, targetElement: element, value };
        emit('dateInput', event);
        emit('dateChange', event);
      },
    };
  },
};

/** The button of a date box that is hidden or disabled, while its calendar still opens. */
export const calendarButton: ControlAdapter = {
  selector: 'mat-datepicker-toggle',
  matches({ element, input }) {
    const calendar = input('for') as Calendar | undefined;
    const field = calendar?.datepickerInput;
    const box = field?._elementRef?.nativeElement;
    if (!box?.matches('.mat-datepicker-input') || isIgnored(box)) return false;
    STAND_INS.set(element, box);
    return !calendar!.disabled && (field!.disabled || (!isVisible(box) && isVisible(element)));
  },
  held: ({ input }) => (input('for') as Calendar).datepickerInput!.value,
  read(control) {
    const calendar = control.input('for') as Calendar;
    const field = calendar.datepickerInput!;
    const day = datepicker.read({ ...control, accessor: field });
    if (!day) return undefined;
    const common = { ...day, changed: undefined, clearable: false, focusTarget: null };
    if (!calendar.monthSelected.observed || calendar.startView === 'month')
      return { ...common, enter: (date) => void (date && calendar.select(date)) };

    // Material has no month picker: an app takes the month that was pressed, and closes the calendar.
    const monthOf = (date: unknown): string | null => (date ? `${date}`.slice(0, 7) : null);
    const dates = field._dateAdapter!;
    const daysOf = (month: unknown): string[] =>
      Array.from(
        { length: dates.getNumDaysInMonth(day.toModel!(`${month}-01`)) },
        (_, index) => `${month}-${pad(index + 1)}`,
      );
    return {
      ...common,
      kind: 'month',
      min: monthOf(day.min),
      max: monthOf(day.max),
      refuse: (month) =>
        month && daysOf(month).every((each) => day.refuse!(each))
          ? 'is a month that cannot be chosen'
          : undefined,
      toJson: (value) => monthOf(day.toJson!(value)),
      toModel: (month) => day.toModel!(month && `${month}-01`),
      enter(date) {
        if (!date) return;
        if (calendar.startView === 'multi-year')
          calendar.yearSelected.emit(dates.createDate(dates.getYear(date), 0, 1));
        calendar.monthSelected.emit(date);
      },
    };
  },
};

/** A day and a time may be two boxes on one control. */
export const dayAndTime: ControlAdapter = {
  selector: '.mat-datepicker-input, mat-date-range-input input, .mat-timepicker-input',
  read(control) {
    const [day, time] = [datepicker, timepicker].map(({ selector, read }) => {
      const box = control.group.find(({ element }) => element.matches(selector));
      const accessor = box?.element === control.element ? control.accessor : box && accessorOf(box);
      return box && read({ ...control, element: box.element, emit: box.emit, accessor });
    });
    if (!day || !time) return control.element.matches(timepicker.selector) ? time : day;
    const dates = (control.accessor as DateInput)._dateAdapter!;
    return {
      ...day,
      kind: 'datetime',
      min: day.min && `${day.min}T00:00`,
      max: day.max && `${day.max}T23:59`,
      refuse(text) {
        const [date, clock] = (text as string).split('T');
        const isPast = clock < (time.min ?? '') || clock > (time.max ?? '24');
        return (
          day.refuse!(date) ??
          time.refuse!(clock) ??
          (isPast ? 'is a time that cannot be chosen' : undefined)
        );
      },
      toJson: (value) => day.toJson!(value) && `${day.toJson!(value)}T${time.toJson!(value)}`,
      toModel(text) {
        const [hours, minutes] = (text as string).slice(11).split(':').map(Number);
        return dates.setTime(day.toModel!((text as string).slice(0, 10)), hours, minutes, 0);
      },
    };
  },
};

function accessorOf(box: ControlPart): object | undefined {
  return (box as Part).directives.find((each) => 'writeValue' in each && '_dateAdapter' in each);
}

const timepicker: ControlAdapter = {
  selector: '.mat-timepicker-input',
  read({ element, accessor }) {
    const field = accessor as TimeInput;
    const dates = field._dateAdapter;
    if (!dates) return undefined;
    const list = field.timepicker();
    const toJson = (value: unknown): string | null => {
      const date = dates.getValidDateOrNull(dates.deserialize(value));
      return date ? `${pad(dates.getHours(date))}:${pad(dates.getMinutes(date))}` : null;
    };
    // Where nothing can be typed, only the times in the list can be had.
    const picksOnly = (element as HTMLInputElement).readOnly;
    const listed = picksOnly ? list.options()?.map(({ value }) => toJson(value)) : undefined;
    return {
      kind: 'time',
      min: toJson(field.min()),
      max: toJson(field.max()),
      step: picksOnly && !listed ? (list.interval() ?? 1800) / 60 : undefined,
      readonlyStopsTyping: true,
      refuse: (time) =>
        time && listed && !listed.includes(time as string)
          ? `must be one of ${listed.join(', ')}`
          : undefined,
      toJson,
      toModel(time) {
        if (!time) return null;
        const [hours, minutes] = (time as string).split(':').map(Number);
        const day = dates.getValidDateOrNull(field.value()) ?? dates.today();
        return dates.setTime(day, hours, minutes, 0);
      },
      enter(value) {
        if (!value) return false;
        field.timepickerValueAssigned(value);
        return list.selected.emit({ value, source: list });
      },
    };
  },
};
