import { KIT_SECTION_HEADER } from 'ngx-model-context/internal/kits/controls';

// What tells that a form needs code which loads on demand.

export const CONTROL =
  'input:not([type=hidden], [type=submit], [type=button]), select, textarea, [contenteditable=true], [role=combobox], [role=listbox], [role=switch], [role=slider], [role=radio], :is(.ng-touched, .ng-untouched):not(:has(.ng-touched, .ng-untouched))';

export const SECTION_HEADER = `[role=tab], [aria-expanded][aria-controls]:not([aria-haspopup], [role=combobox], input), [toolnext], ${KIT_SECTION_HEADER}`;

export const ROW_BUTTON = '[tooladd], [toolremove]';
