import { type Case, click, day, fill, gone, type Kit, pick, press, type } from '../support/case';
import { material } from './material';
import { ngZorro } from './ng-zorro';
import { primeng } from './primeng';

const YEAR = day(1).slice(0, 4);
const LYON = { send: 'Europe / France / Lyon', refuses: ['Europe / France / Nice', 'Nice'] };
const MONTH = {
  filled: `new Date(${YEAR}, 0, 1)`,
  send: `${YEAR}-03`,
  refuses: ['2031-13', day(1)],
};
const AT = {
  filled: 'this.day(10, 8)',
  send: `${day(15)}T09:30`,
  refuses: [day(15)],
  keyByKey: true,
};

const modules = (kit: Kit, imports: Kit['imports'], cases: Record<string, Case>): Kit => ({
  ...kit,
  imports,
  cases,
  hasBase: true,
  withheld: {},
  scenes: {},
});

const SHUT = gone('.p-treeselect-overlay');
/** Its nodes point to their parents, and a Signal Form walks such a model for ever. */
const CIRCULAR: Partial<Case> = { not: ['signal'] };
const toggle = (index: number) => click('.p-tree-node-toggle-button', index);

export const primengPickers = modules(
  primeng,
  {
    'primeng/cascadeselect': 'CascadeSelectModule',
    'primeng/colorpicker': 'ColorPickerModule',
    'primeng/datepicker': 'DatePickerModule',
    'primeng/treeselect': 'TreeSelectModule',
  },
  {
    'tree select': {
      html: '<p-treeselect field [options]="places" />',
      filled: "{ key: 'asia', label: 'Asia' }",
      person: [click('p-treeselect'), toggle(0), toggle(1), pick('Lyon'), SHUT],
      outputs: ['onNodeSelect'],
      ...CIRCULAR,
      ...LYON,
    },
    'tree select with boxes': {
      html: '<p-treeselect field selectionMode="checkbox" [options]="places" />',
      empty: '[]',
      filled: '[]',
      person: [click('p-treeselect'), toggle(0), pick('Malta'), click('p-treeselect'), SHUT],
      send: ['Europe / Malta'],
      ...CIRCULAR,
    },
    'cascade select': {
      html: `<p-cascadeselect field [focusOnHover]="false" [options]="places" optionLabel="label" optionValue="key" optionDisabled="disabled"
        optionGroupLabel="label" [optionGroupChildren]="['children', 'children']" />`,
      filled: "'asia'",
      person: [click('p-cascadeselect'), pick('Europe'), pick('France'), pick('Lyon')],
      outputs: ['onChange'],
      ...LYON,
    },
    colour: {
      html: '<p-colorpicker field />',
      filled: "'#ff0000'",
      person: [
        click('p-colorpicker input'),
        async (page) => {
          await page.waitForTimeout(400);
          await page
            .locator('.p-colorpicker-color-selector')
            .click({ position: { x: 0.1, y: 0.1 } });
        },
      ],
      send: '#FFF',
      reads: '#ffffff',
      refuses: ['white-ish'],
      outputs: ['onChange'],
    },
    month: {
      html: '<p-datepicker field view="month" dateFormat="mm/yy" />',
      person: [click('p-datepicker input'), pick('Mar')],
      outputs: ['onSelect'],
      ...MONTH,
    },
    'day with a time': {
      html: '<p-datepicker field [showTime]="true" dateFormat="yy-mm-dd" [showOnFocus]="false" />',
      person: [type(`${day(15)} 09:30`)],
      ...AT,
    },
  },
);

const unfold = click('.ant-select-tree-switcher_close');

export const ngZorroPickers = modules(
  ngZorro,
  {
    'ng-zorro-antd/cascader': 'NzCascaderModule',
    'ng-zorro-antd/color-picker': 'NzColorPickerModule',
    'ng-zorro-antd/date-picker': 'NzDatePickerModule',
    'ng-zorro-antd/tree-select': 'NzTreeSelectModule',
  },
  {
    'tree select': {
      html: '<nz-tree-select field [nzNodes]="places" style="width: 300px" />',
      filled: "'asia'",
      person: [click('nz-tree-select'), unfold, unfold, pick('Lyon')],
      locks: ['nzDisabled'],
      ...LYON,
    },
    'tree select with boxes': {
      html: '<nz-tree-select field nzCheckable [nzNodes]="places" style="width: 300px" />',
      empty: '[]',
      filled: '[]',
      person: [click('nz-tree-select'), unfold, pick('Malta')],
      send: ['Europe / Malta'],
    },
    cascader: {
      html: '<nz-cascader field [nzOptions]="places" nzValueProperty="key" style="width: 300px" />',
      filled: "['asia']",
      person: [click('nz-cascader'), pick('Europe'), pick('France'), pick('Lyon')],
      outputs: ['nzSelectionChange'],
      ...LYON,
    },
    colour: {
      html: '<nz-color-picker field />',
      filled: "'#ff0000'",
      person: [
        click('nz-color-block'),
        fill('00aa55', '.ant-color-picker-hex-input input'),
        (page) => page.waitForTimeout(400),
      ],
      send: '#00AA55',
      reads: '#00aa55',
      keyByKey: true,
    },
    month: {
      html: '<nz-date-picker field nzMode="month" />',
      person: [click('nz-date-picker'), pick('Mar')],
      ...MONTH,
    },
    'day with a time': {
      html: '<nz-date-picker field nzShowTime />',
      person: [
        click('nz-date-picker'),
        fill(`${day(15)} 09:30:00`),
        click('.ant-picker-ok button'),
      ],
      outputs: ['nzOnOk'],
      ...AT,
    },
  },
);

export const materialExtensions: Kit = {
  ...modules(
    material,
    {
      '@ng-matero/extensions/datetimepicker': 'MtxDatetimepickerModule',
      '@ng-matero/extensions/select': 'MtxSelectModule',
    },
    {
      'day with a time': {
        html: '<input field [mtxDatetimepicker]="picker" (click)="picker.open()" /><mtx-datetimepicker #picker type="datetime" timeInput [timeInputAutoFocus]="false" />',
        person: [
          click('form input'),
          pick(15),
          fill('09', '.mtx-time-input'),
          fill('30', '.mtx-time-input', 1),
          press('Tab'),
          pick('OK'),
        ],
        outputs: ['dateChange'],
        ...AT,
      },
      'multiple select': {
        html: '<mtx-select field multiple [items]="sizes" bindLabel="name" bindValue="id" style="display: block; width: 300px; height: 40px" />',
        empty: '[]',
        filled: '[]',
        person: [click('ng-select'), pick('Medium')],
        send: [2],
        refuses: [['Large']],
        outputs: ['change'],
      },
    },
  ),
  setup: `${material.setup} import { provideNativeDatetimeAdapter } from '@ng-matero/extensions/core';`,
  providers: `${material.providers}, provideNativeDatetimeAdapter()`,
  styles: [
    ...material.styles!,
    'e2e/kits/app/node_modules/@ng-matero/extensions/prebuilt-themes/azure-blue.css',
  ],
};
