import type { ControlAdapter } from './control-adapter';
import { chipGrid } from './material-chips';
import { buttonGroup, click, select } from './material-choices';
import { calendarButton, dayAndTime } from './material-dates';
import { autocomplete } from './material-typed';
import { send } from './send';

const toggle: ControlAdapter = {
  selector: 'mat-checkbox, mat-slide-toggle',
  read({ element, input, label }) {
    const button = element.querySelector<HTMLElement>('input, button');
    if (!button) return undefined;
    return {
      kind: 'boolean',
      label: label(),
      enter: (value) => value !== input('checked') && typeof value === 'boolean' && click(button),
    };
  },
};

const slider: ControlAdapter = {
  selector: 'mat-slider input',
  read({ element, part }) {
    const thumb = element as HTMLInputElement;
    const track = part(element.closest('mat-slider')!);
    const [min, max, step] = ['min', 'max', 'step'].map((name) => track.input(name) as number);
    return {
      kind: 'number',
      min,
      max,
      step,
      // In a range, each thumb's own limits end at the other thumb.
      refuse: (value) =>
        (value as number) < Number(thumb.min) || (value as number) > Number(thumb.max)
          ? 'would pass the other end of the range: move that end first'
          : undefined,
      enter(value) {
        if (typeof value !== 'number') return false;
        thumb.valueAsNumber = value;
        send(thumb, 'input');
        send(thumb, 'change');
        return undefined;
      },
    };
  },
};

/** Angular Material. */
export const ADAPTERS: readonly ControlAdapter[] = [
  select,
  buttonGroup('mat-radio-group', 'mat-radio-button', 'checked'),
  buttonGroup('mat-button-toggle-group', 'mat-button-toggle', 'checked'),
  buttonGroup('mat-chip-listbox', '.mat-mdc-chip-option', 'selected'),
  buttonGroup('mat-selection-list', 'mat-list-option', 'selected'),
  toggle,
  slider,
  autocomplete,
  chipGrid,
  dayAndTime,
  calendarButton,
];
