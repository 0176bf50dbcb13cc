import type { ControlAdapter } from './control-adapter';
import { type Host, tags } from './primeng-host';

interface DatePicker extends Host {
  onModelTouched(): void;
  isSelectable(day: number, month: number, year: number, otherMonth: boolean): boolean;
  formatDateTime(date: Date): string;
  parseDateTime(text: string): Date;
  updateModel(value: unknown): void;
  updateInputfield(): void;
  updateUI(): void;
}

/** The part of `YYYY-MM-DDTHH:mm` that each kind has. */
const SPANS = { datetime: [0], date: [0, 10], month: [0, 7], time: [11] };

const pad = (part: number): string => String(part).padStart(2, '0');
const dayOf = (date: Date): string =>
  `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
const timeOf = (date: Date): string => `${pad(date.getHours())}:${pad(date.getMinutes())}`;

/** Applies to one value, or to each of a list. What is empty stays so. */
function each<T>(value: unknown, convert: (one: T) => unknown): unknown {
  if (Array.isArray(value)) return value.map((one) => each(one, convert));
  return value ? convert(value as T) : null;
}

export const datepicker: ControlAdapter = {
  selector: tags('date-picker'),
  read({ accessor, input, emit, value: held }) {
    const host = accessor as DatePicker;
    const isTime = Boolean(input('timeOnly'));
    if (input('view') === 'year') return undefined;
    const kind = isTime
      ? 'time'
      : input('view') === 'month'
        ? 'month'
        : input('showTime')
          ? 'datetime'
          : 'date';
    const mode = input('selectionMode');
    const [min, max] = [input('minDate'), input('maxDate')] as (Date | undefined)[];
    // With `dataType="string"` the model holds what the input shows.
    const dateOf = (one: Date | string): Date =>
      typeof one === 'string' ? host.parseDateTime(one) : one;
    const textOf = (one: Date | string): string =>
      `${dayOf(dateOf(one))}T${timeOf(dateOf(one))}`.slice(...SPANS[kind]);
    const toDate = (text: string): Date => {
      if (isTime) return new Date(`${dayOf(dateOf((held() as Date) || new Date()))}T${text}`);
      if (kind === 'datetime') return new Date(text);
      const midnight = new Date(`${text}${kind === 'month' ? '-01' : ''}T00:00`);
      return min && min > midnight && textOf(min) === text ? min : midnight;
    };
    const isOpen = (date: Date): boolean =>
      isTime ||
      kind === 'month' ||
      host.isSelectable(date.getDate(), date.getMonth(), date.getFullYear(), false);
    return {
      kind,
      multiple: mode === 'multiple',
      range: mode === 'range',
      min: min && textOf(min),
      max: max && textOf(max),
      maxItems: input('maxDateCount') as number | undefined,
      readonlyStopsTyping: true,
      // Focus would open the popup.
      focusTarget: null,
      refuse: (json) =>
        [json].flat().every((text) => !text || isOpen(toDate(text as string)))
          ? undefined
          : 'is a day that cannot be chosen',
      toJson: (value) => each(value, textOf),
      toModel: (json) =>
        each(json, (text: string) =>
          input('dataType') === 'string' ? host.formatDateTime(toDate(text)) : toDate(text),
        ),
      enter(value) {
        const dates = [each(value, dateOf) ?? []].flat() as Date[];
        dates.forEach((date, index) => {
          const chosen = dates.slice(0, index + 1);
          host.updateModel(
            mode === 'single' ? date : mode === 'range' ? [chosen[0], chosen[1] ?? null] : chosen,
          );
          emit('onSelect', date);
        });
        if (!dates.length) host.updateModel(null);
        host.updateInputfield();
        host.updateUI();
        host.onModelTouched();
      },
    };
  },
};
