import type { ControlAdapter, ControlDescription } from './control-adapter';
import { autocomplete, checkbox, radio, select } from './primeng-choices';
import { datepicker } from './primeng-dates';
import { type Host, originalEvent, tags, write } from './primeng-host';
import { keyFilter, mask, number } from './primeng-typed';

const toggle: ControlAdapter = {
  selector: tags('toggle-switch', 'toggle-button'),
  read({ accessor, input, emit }) {
    const [on, off] = [input('trueValue') ?? true, input('falseValue') ?? false];
    return {
      kind: 'boolean',
      toModel: (checked) => (checked ? on : off),
      toJson: (value) => value === on,
      enter(checked) {
        write(accessor as Host, checked);
        emit('onChange', { originalEvent: originalEvent(), checked });
      },
    };
  },
};

const rating: ControlAdapter = {
  selector: 'p-rating',
  read: ({ input, emit }) => ({
    kind: 'number',
    min: 1,
    max: input('stars') as number,
    step: 1,
    changed: (value) => emit('onRate', { originalEvent: originalEvent(), value }),
  }),
};

const slider: ControlAdapter = {
  selector: 'p-slider, p-knob',
  read({ element, input, emit }) {
    const range = Boolean(input('range'));
    return {
      kind: 'number',
      range,
      min: input('min') as number,
      max: input('max') as number,
      step: (input('step') as number | undefined) ?? 1,
      changed(value) {
        if (element.localName === 'p-knob') return emit('onChange', value);
        const payload = range ? { values: value } : { value };
        emit('onChange', { event: range ? originalEvent() : undefined, ...payload });
        emit('onSlideEnd', { originalEvent: originalEvent(), ...payload });
      },
    };
  },
};

const SECRET: ControlDescription = { kind: 'text', secret: true };

/** PrimeNG 21. */
export const ADAPTERS: readonly ControlAdapter[] = [
  select,
  autocomplete,
  radio,
  checkbox,
  toggle,
  rating,
  slider,
  number,
  mask,
  keyFilter,
  datepicker,
  { selector: `${tags('password', 'input-otp')}, [pPassword]`, read: () => SECRET },
];
