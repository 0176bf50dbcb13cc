import type { ControlAdapter } from '../../api/control-adapter';

interface Kit {
  /** Matches the bound elements that the kit's adapters may serve. */
  readonly selector: string;
  load(): Promise<{ ADAPTERS: readonly ControlAdapter[] }>;
}

/** The shipped adapters. A kit's are downloaded once a form holds one of its controls. */
export const KITS: readonly Kit[] = [
  {
    selector:
      'mat-select, mat-radio-group, mat-button-toggle-group, mat-chip-listbox, mat-chip-grid, mat-selection-list, mat-checkbox, mat-slide-toggle, mat-slider input, mat-date-range-input input, .mat-datepicker-input, .mat-timepicker-input, .mat-mdc-autocomplete-trigger',
    load: () => import('./material'),
  },
];
