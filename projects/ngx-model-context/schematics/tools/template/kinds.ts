import { TemplateNode } from './template-node';

// What HTML, Angular and the kits call their parts. The app's own wrappers are read, not listed.

const GRIDS = [
  'mat-table',
  'cdk-table',
  'p-table',
  'p-treetable',
  'p-dataview',
  'nz-table',
  'nz-list',
  'ngx-datatable',
  'clr-datagrid',
];
/** Their columns and buttons are set in code. */
const CONFIGURED_GRIDS = ['ag-grid-angular', 'mtx-grid', 'st', 'kendo-grid', 'dx-data-grid'];
const PAGERS = ['mat-paginator', 'p-paginator', 'nz-pagination', 'ngb-pagination'];
const DIALOGS = [
  'dialog',
  'p-dialog',
  'p-drawer',
  'p-sidebar',
  'p-confirmdialog',
  'p-popover',
  'nz-modal',
  'nz-drawer',
  'ion-modal',
  'c-modal',
  'clr-modal',
];
const BUTTONS = ['button', 'p-button', 'ion-button', 'p-splitbutton'];
const MENUS = ['mat-menu', 'nz-dropdown-menu', 'p-menu', 'p-tieredmenu'];
const FIELDS = [
  'select',
  'textarea',
  'mat-select',
  'mat-checkbox',
  'mat-slide-toggle',
  'mat-button-toggle-group',
  'mat-radio-group',
  'p-select',
  'p-multiselect',
  'p-checkbox',
  'p-toggleswitch',
  'nz-select',
  'nz-switch',
  'ng-select',
  'ion-searchbar',
  'formly-form',
];
const TITLES = [
  'legend',
  'caption',
  'mat-card-title',
  'mat-panel-title',
  'nz-page-header-title',
  'ion-title',
];

export const CLICKS = ['click', 'onclick', 'mousedown', 'dblclick', 'nzonconfirm'];
const MODEL_BINDINGS = ['ngmodel', 'formcontrol', 'formcontrolname', 'formfield'];

export function isLoop({ tag }: TemplateNode): boolean {
  return tag === '@for';
}

export function isConfiguredGrid(node: TemplateNode): boolean {
  const hasNoRows =
    GRIDS.includes(node.tag) &&
    node.has('columns') &&
    !node.holds(({ item }) => item !== undefined);
  return hasNoRows || CONFIGURED_GRIDS.includes(node.tag);
}

/** A kit's grid, or a table whose rows come from data. */
export function isTable(node: TemplateNode): boolean {
  if (GRIDS.includes(node.tag) || isConfiguredGrid(node)) return true;
  const role = node.attributes.get('role');
  const isTabular = role ? ['table', 'grid', 'treegrid'].includes(role) : node.tag === 'table';
  return isTabular && (node.has('mat-table', 'cdk-table') || node.holds(isLoop));
}

export function isPager({ tag }: TemplateNode): boolean {
  return PAGERS.includes(tag);
}

export function isKitDialog(node: TemplateNode): boolean {
  const role = node.attributes.get('role');
  return (
    DIALOGS.includes(node.tag) ||
    role === 'dialog' ||
    role === 'alertdialog' ||
    node.has('bsmodal', 'aria-modal')
  );
}

/** What only a component that a dialog service opens has. */
export function isDialogContent(node: TemplateNode): boolean {
  return node.tag === 'mat-dialog-content' || node.has('mat-dialog-content', 'nzmodalfooter');
}

export function isButton(node: TemplateNode): boolean {
  const isInput = node.tag === 'input' && isButtonType(node);
  return isInput || BUTTONS.includes(node.tag) || node.attributes.get('role') === 'button';
}

export function isTab(node: TemplateNode): boolean {
  return node.tag === 'p-tab' || node.has('ngbnavlink');
}

export function isLink(node: TemplateNode): boolean {
  const leadsNowhere = /^(#?$|javascript:)/.test(node.attributes.get('href') ?? '');
  const hasAddress = node.inputs.has('href') || !leadsNowhere;
  return node.has('routerlink') || (node.tag === 'a' && hasAddress);
}

export function isMenu(node: TemplateNode): boolean {
  return MENUS.includes(node.tag) || node.attributes.get('role') === 'menu';
}

/** Something that the user enters a value in. Formly's whole form counts as one. */
export function isControl(node: TemplateNode): boolean {
  if (node.tag === 'input') return !isButtonType(node) && node.attributes.get('type') !== 'hidden';
  return FIELDS.includes(node.tag) || (node.isElement && node.has(...MODEL_BINDINGS));
}

export function isCheckbox(node: TemplateNode): boolean {
  return node.tag.endsWith('checkbox') || node.attributes.get('type') === 'checkbox';
}

export function isFileInput(node: TemplateNode): boolean {
  return node.attributes.get('type') === 'file';
}

export function isForm(node: TemplateNode): boolean {
  return (
    ['form', 'ng-form'].includes(node.tag) ||
    node.has('formgroup', 'ngform', 'formroot', 'toolform', 'toolgroup')
  );
}

export function isHeading(node: TemplateNode): boolean {
  return (
    /^h[1-6]$/.test(node.tag) ||
    TITLES.includes(node.tag) ||
    node.has('mat-dialog-title', 'matdialogtitle') ||
    node.attributes.get('role') === 'heading'
  );
}

/** Its text is an icon's name, or is hidden from a reader. */
export function isIcon(node: TemplateNode): boolean {
  return (
    ['i', 'mat-icon', 'nz-icon', 'ion-icon'].includes(node.tag) ||
    node.attributes.get('aria-hidden') === 'true' ||
    /\bmaterial-(icons|symbols)/.test(node.attributes.get('class') ?? '')
  );
}

/** It shows what another template gives it. */
export function isSlot(node: TemplateNode): boolean {
  return node.tag === 'ng-content' || node.has('ngtemplateoutlet', 'ngcomponentoutlet');
}

export function isIgnored(node: TemplateNode): boolean {
  return node.closest((each) => each.has('toolignore')) !== undefined;
}

function isButtonType(node: TemplateNode): boolean {
  return ['submit', 'button', 'reset', 'image'].includes(node.attributes.get('type')!);
}
