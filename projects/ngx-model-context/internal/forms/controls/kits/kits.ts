import type { ControlAdapter } from '../../api/control-adapter';

/** It matches the controls that the kit's adapters may serve. */
interface Kit extends Pick<ControlAdapter, 'selector' | 'matches'> {
  load(): Promise<{ ADAPTERS: readonly ControlAdapter[] }>;
}

/** A directive that is bound, as in `[mask]="phone"`, shows only by its inputs. */
function byInput(name: string, load: Kit['load']): Kit {
  return { selector: 'input, textarea', matches: ({ input }) => input(name) !== undefined, load };
}

const material: Kit['load'] = () => import('./material');
const primeng: Kit['load'] = () => import('./primeng');
const ngBootstrap: Kit['load'] = () => import('./ng-bootstrap');
const ngZorro: Kit['load'] = () => import('./ng-zorro');

/** The shipped adapters. A kit's are downloaded once a form holds one of its controls. */
export const KITS: readonly Kit[] = [
  {
    selector:
      'mat-select, mat-radio-group, mat-button-toggle-group, mat-chip-listbox, mat-chip-grid, mat-selection-list, mat-checkbox, mat-slide-toggle, mat-slider input, mat-date-range-input input, .mat-datepicker-input, .mat-timepicker-input, .mat-mdc-autocomplete-trigger',
    load: material,
  },
  {
    selector: '[data-pc-name]:not(input, textarea), [pKeyFilter], [pPassword], p-editor',
    load: primeng,
  },
  byInput('slotChar', primeng),
  { selector: 'ng-select', load: () => import('./ng-select') },
  { selector: '[ngbDatepicker], ngb-datepicker, ngb-timepicker, ngb-rating', load: ngBootstrap },
  byInput('ngbTypeahead', ngBootstrap),
  {
    selector:
      'nz-select, nz-radio-group, nz-checkbox-group, nz-segmented, [nz-checkbox], [nz-radio], nz-switch, nz-input-number, nz-rate, nz-slider, .ant-picker, nz-input-otp, nz-input-password input, nz-cascader, nz-tree-select, nz-color-picker',
    load: ngZorro,
  },
  byInput('nzAutocomplete', ngZorro),
  {
    selector:
      'ion-select, ion-radio-group, ion-segment, ion-checkbox, ion-toggle, ion-range, ion-datetime, ion-input, ion-input-otp',
    load: () => import('./ionic'),
  },
  byInput('dropSpecialCharacters', () => import('./ngx-mask')),
];
