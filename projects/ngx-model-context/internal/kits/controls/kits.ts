import { CallCode } from 'ngx-model-context/internal/util';
import type { ControlAdapter } from './control-adapter';

/** It matches the controls that the kit's adapters may serve. */
interface Kit extends Pick<ControlAdapter, 'selector' | 'matches'> {
  load(): Promise<{ ADAPTERS: readonly ControlAdapter[] }>;
}

/** A directive that is bound, as in `[mask]="phone"`, shows only by its inputs. */
function byInput(name: string, load: Kit['load']): Kit {
  return { selector: 'input, textarea', matches: ({ input }) => input(name) !== undefined, load };
}

const EDITABLE = '[contenteditable]:not([contenteditable=false])';
const formly = (): Promise<typeof import('./formly')> => import('./formly');
const material: Kit['load'] = () => import('./material');
const primeng: Kit['load'] = () => import('./primeng');
const ngBootstrap: Kit['load'] = () => import('./ng-bootstrap');
const ngZorro: Kit['load'] = () => import('./ng-zorro');

/** The shipped adapters. A kit's are downloaded once a form holds one of its controls. */
export const KITS: readonly Kit[] = [
  {
    selector:
      'p-treeselect, p-tree-select, p-cascadeselect, p-cascade-select, p-colorpicker, p-color-picker, nz-cascader, nz-tree-select, nz-color-picker',
    load: () => import('./pickers'),
  },
  {
    selector: `quill-editor, p-editor, ckeditor, ${EDITABLE}, :is(.ng-touched, .ng-untouched, [name*=".form"], tiptap-editor):has(${EDITABLE})`,
    load: () => import('./rich-text'),
  },
  { selector: 'formly-field-mat-multicheckbox, formly-field-multicheckbox', load: formly },
  byInput('_datetimepicker', () => import('./material-extensions')),
  {
    selector:
      'mat-select, mat-radio-group, mat-button-toggle-group, mat-chip-listbox, mat-chip-grid, mat-selection-list, mat-checkbox, mat-slide-toggle, mat-slider input, mat-date-range-input input, .mat-datepicker-input, mat-datepicker-toggle, .mat-timepicker-input, .mat-mdc-autocomplete-trigger',
    load: material,
  },
  {
    selector: '[data-pc-name]:not(input, textarea), [pKeyFilter], [pPassword]',
    load: primeng,
  },
  byInput('slotChar', primeng),
  { selector: 'ng-select', load: () => import('./ng-select') },
  { selector: '[ngbDatepicker], ngb-datepicker, ngb-timepicker, ngb-rating', load: ngBootstrap },
  byInput('ngbTypeahead', ngBootstrap),
  {
    selector:
      'nz-select, nz-radio-group, nz-checkbox-group, nz-segmented, [nz-checkbox], [nz-radio], nz-switch, nz-input-number, nz-rate, nz-slider, .ant-picker, nz-input-otp, nz-input-password input',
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

/** What builds a form's fields from a description, and knows of those that are not there yet. */
export const FIELD_MAKERS = [{ selector: 'formly-form', code: new CallCode(formly) }];

/** The headers of sections that ARIA does not tell. */
export const KIT_SECTION_HEADER = '.ant-collapse-header, .ant-steps-item-container[role=button]';

/** A stepper's own buttons that go on to its next step. */
export const KIT_NEXT = '[matsteppernext], [cdksteppernext]';

/** Inputs that stand beside a kit's control, and are a part of it. */
export const CONTROL_PARTS = '.mat-mdc-chip-input';

/** Buttons that may be the only way to set a field. */
export const KIT_STAND_IN = 'mat-datepicker-toggle';
