import { BehaviorSubject, type Observable, type Subscription } from 'rxjs';
import type { ControlAdapter } from './control-adapter';
import { send } from './send';

/** The app's `NgbDateAdapter` or `NgbTimeAdapter`. */
interface ModelAdapter<T> {
  fromModel(value: unknown): T | null;
  toModel(parts: T | null): unknown;
}

type Day = Record<'year' | 'month' | 'day', number>;
type Time = Record<'hour' | 'minute' | 'second', number>;

interface Datepicker {
  readonly _dateAdapter?: ModelAdapter<Day>;
  readonly _ngbDateAdapter?: ModelAdapter<Day>;
  readonly _calendar?: { getToday(): Day };
}

interface Typeahead {
  _selectResult?(item: unknown): void;
}

const pad = (part: number, length = 2): string => String(part).padStart(length, '0');

const datepicker: ControlAdapter = {
  selector: 'input[ngbDatepicker], ngb-datepicker',
  read({ element, accessor, input, emit }) {
    const { _dateAdapter, _ngbDateAdapter, _calendar: calendar } = accessor as Datepicker;
    const adapter = _dateAdapter ?? _ngbDateAdapter;
    // Other calendars count other years than agents do.
    if (!adapter || calendar?.getToday().year !== new Date().getFullYear()) return undefined;
    const textOf = (date: Day | null | undefined): string | null =>
      date?.year ? `${pad(date.year, 4)}-${pad(date.month)}-${pad(date.day)}` : null;
    const dateOf = (text: unknown): Day => {
      const [year, month, day] = (text as string).split('-').map(Number);
      // Handlers get an `NgbDate`, with its methods.
      return Object.assign(calendar.getToday(), { year, month, day });
    };
    const isBarred = input('markDisabled') as ((date: Day, month: Day) => boolean) | undefined;
    return {
      kind: 'date',
      min: textOf(input('minDate') as Day),
      max: textOf(input('maxDate') as Day),
      readonlyStopsTyping: true,
      refuse: (text) =>
        text && isBarred?.(dateOf(text), dateOf(text))
          ? 'is a day that cannot be chosen'
          : undefined,
      toJson: (value) => textOf(adapter.fromModel(value)),
      toModel: (text) => adapter.toModel(text ? dateOf(text) : null),
      changed(value) {
        const text = textOf(adapter.fromModel(value));
        if (text) emit('dateSelect', dateOf(text));
        // A person empties it in its box, of which no output tells.
        else if (element.localName === 'input') send(element, 'change');
      },
    };
  },
};

const timepicker: ControlAdapter = {
  selector: 'ngb-timepicker',
  read({ accessor, input }) {
    const adapter = (accessor as { _ngbTimeAdapter?: ModelAdapter<Time> })._ngbTimeAdapter;
    if (!adapter) return undefined;
    const spinsOnly = Boolean(input('readonlyInputs'));
    return {
      kind: 'time',
      step: spinsOnly ? (input('minuteStep') as number) : undefined,
      readonlyStopsTyping: Boolean(input('spinners')),
      toJson(value) {
        const time = adapter.fromModel(value);
        return time && `${pad(time.hour)}:${pad(time.minute)}`;
      },
      toModel(text) {
        const [hour, minute] = String(text).split(':').map(Number);
        return adapter.toModel(text ? { hour, minute, second: 0 } : null);
      },
    };
  },
};

const rating: ControlAdapter = {
  selector: 'ngb-rating',
  held: ({ input }) => input('rate'),
  read: ({ element, accessor, input }) => ({
    kind: 'number',
    min: 0,
    max: input('max') as number,
    step: 1,
    focusTarget: element,
    enter: (value) =>
      typeof value === 'number' && (accessor as { update(rate: number): void }).update(value),
  }),
};

/** A typeahead keeps its results only while its popup is open, so a search's are kept here. */
const searches = new WeakMap<Element, { results: readonly unknown[]; running?: Subscription }>();

const typeahead: ControlAdapter = {
  selector: 'input[role=combobox]',
  matches: ({ input }) => input('ngbTypeahead') !== undefined,
  read({ element, accessor, input, value: held }) {
    const host = accessor as Typeahead;
    if (!host._selectResult) return undefined;
    const format = (input('resultFormatter') ?? input('inputFormatter') ?? String) as typeof String;
    if (input('editable') && !input('inputFormatter') && typeof (held() ?? '') === 'string') {
      return { kind: 'text' };
    }
    const results = searches.get(element)?.results ?? [];
    return {
      kind: 'choice',
      options: results.map((value) => ({ value, label: format(value) })),
      labelOf: format,
      search(text) {
        searches.get(element)?.running?.unsubscribe();
        searches.delete(element);
        if (text === undefined) return;
        const find = input('ngbTypeahead') as (text: Observable<string>) => Observable<unknown[]>;
        const search = searches.set(element, { results: [] }).get(element)!;
        search.running = find(new BehaviorSubject(text)).subscribe((found) => {
          search.results = found ?? [];
        });
      },
      enter(value) {
        searches.get(element)?.running?.unsubscribe();
        return value !== null && host._selectResult!(value);
      },
    };
  },
};

/** ng-bootstrap. Its other form controls are native ones. */
export const ADAPTERS: readonly ControlAdapter[] = [datepicker, timepicker, rating, typeahead];
