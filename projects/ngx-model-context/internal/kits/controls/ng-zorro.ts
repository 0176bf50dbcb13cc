import type { ControlAdapter } from './control-adapter';
import { autocomplete, buttonGroup, select } from './ng-zorro-choices';
import { datePicker, timePicker } from './ng-zorro-dates';

const checkbox: ControlAdapter = {
  selector: '[nz-checkbox]',
  held: ({ input }) => input('nzChecked'),
  read: ({ emit, label }) => ({
    kind: 'boolean',
    label: label(),
    changed: (checked) => emit('nzCheckedChange', checked),
  }),
};

const toggle: ControlAdapter = {
  selector: 'nz-switch',
  // With `nzControl` a click changes nothing: the app decides.
  read: ({ input }) => ({ kind: 'boolean', locked: Boolean(input('nzControl')) }),
};

const number: ControlAdapter = {
  selector: 'nz-input-number',
  read({ accessor, input }) {
    const digits = input('nzPrecision') as number | null;
    const limit = (name: string): number | null => {
      const value = input(name) as number;
      return Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : null;
    };
    return {
      kind: 'number',
      clearable: true,
      min: limit('nzMin'),
      max: limit('nzMax'),
      refuse: (value) =>
        typeof value === 'number' && digits !== null && Number(value.toFixed(digits)) !== value
          ? `must have at most ${digits} decimal places`
          : undefined,
      enter: (value) => (accessor as { setValue(value: unknown): void }).setValue(value),
    };
  },
};

const rate: ControlAdapter = {
  selector: 'nz-rate',
  read({ input }) {
    const step = input('nzAllowHalf') ? 0.5 : 1;
    return { kind: 'number', min: 0, max: input('nzCount') as number, step };
  },
};

const slider: ControlAdapter = {
  selector: 'nz-slider',
  read({ input, emit }) {
    const marks = Object.keys(input('nzMarks') ?? {}).map(Number);
    const step = input('nzDots') ? 0 : (input('nzStep') as number);
    return {
      kind: 'number',
      range: Boolean(input('nzRange')),
      min: input('nzMin') as number,
      max: input('nzMax') as number,
      step: step || undefined,
      refuse: (json) =>
        step || [json].flat().every((value) => marks.includes(value as number))
          ? undefined
          : `must be one of ${marks.join(', ')}`,
      changed: (value) => emit('nzOnAfterChange', value),
    };
  },
};

/** ng-zorro. */
export const ADAPTERS: readonly ControlAdapter[] = [
  select,
  buttonGroup('nz-radio-group', '[nz-radio], [nz-radio-button]'),
  buttonGroup('nz-checkbox-group', '.ant-checkbox-wrapper'),
  buttonGroup('nz-segmented', '.ant-segmented-item:not(.ant-segmented-thumb)'),
  autocomplete,
  checkbox,
  toggle,
  number,
  rate,
  slider,
  datePicker,
  timePicker,
  {
    selector: 'nz-input-otp, nz-input-password input',
    read: () => ({ kind: 'text', secret: true }),
  },
  {
    selector: 'nz-week-picker, nz-quarter-picker, nz-year-picker, [nz-radio]',
    read: () => undefined,
  },
];
