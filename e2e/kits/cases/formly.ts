import { expect } from '@playwright/test';
import { adding, type Case, click, fill, type Kit, pick, TOOL } from '../support/case';

/** Formly builds its own control, and the page's is there for it to take over. */
const field = (config: string, more: Omit<Case, 'html'>): Case => ({
  html: `<formly-form [form]="group" [model]="formlyModel" [fields]="[{ key: 'x', ${config} }]" />`,
  not: ['signal', 'ngModel'],
  ...more,
});

export const formly: Kit = {
  adapted: true,
  hasBase: true,
  imports: { '@ngx-formly/core': 'FormlyForm' },
  setup: `import { provideFormlyCore } from '@ngx-formly/core';
    import { withFormlyMaterial } from '@ngx-formly/material';
    import { MATERIAL_ANIMATIONS } from '@angular/material/core';`,
  providers:
    'provideFormlyCore(withFormlyMaterial()), { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } }',
  styles: ['node_modules/@angular/material/prebuilt-themes/azure-blue.css'],
  scenes: {
    revealed: {
      html: `<form [formGroup]="empty" ${TOOL} (ngSubmit)="saved.push(model)">
        <formly-form [form]="empty" [model]="model" [fields]="fields" /><button>Save</button></form>`,
      members: `empty = new FormGroup({}); model = {};
        fields = [
          { key: 'isFirm', type: 'checkbox', props: { label: 'A firm', description: 'Not a person' } },
          { key: 'firm', type: 'input', expressions: { hide: (field) => !field.model.isFirm } },
        ];`,
    },
    debounced: {
      html: `<form [formGroup]="group" ${TOOL} (ngSubmit)="saved.push(formlyModel.x)">
        <formly-form [form]="group" [model]="formlyModel" [fields]="fields" /><button>Save</button></form>`,
      members: `fields = [{ key: 'x', type: 'input', modelOptions: { debounce: { default: 400 } } }];`,
    },
  },
  cases: {
    select: field(`type: 'select', props: { label: 'Size', options: labelled, required: true }`, {
      filled: '1',
      person: [click('mat-select'), pick('Medium')],
      send: 2,
      refuses: ['Large'],
      schema: { properties: { x: { description: expect.stringMatching(/^Size \(/) } } },
    }),
    text: field(
      `type: 'input', props: { label: 'Name', required: true, minLength: 2, maxLength: 5 }`,
      {
        filled: "'Al'",
        person: [fill('Ada')],
        send: 'Ada',
        schema: { properties: { x: { minLength: 2, maxLength: 5 } }, required: ['x'] },
      },
    ),
    number: field(`type: 'number', props: { label: 'Age', min: 1, max: 10 }`, {
      filled: '1',
      person: [fill('7')],
      send: 7,
      schema: { properties: { x: { minimum: 1, maximum: 10 } } },
    }),
    multicheckbox: field(`type: 'multicheckbox', props: { label: 'Sizes', options: labelled }`, {
      filled: '{ 1: true }',
      person: [pick('Medium')],
      send: adding(1, 2),
      refuses: [['Large']],
    }),
    checkbox: field(`type: 'checkbox', props: { label: 'Gift', indeterminate: false }`, {
      filled: 'false',
      person: [click('mat-checkbox input')],
      send: true,
    }),
  },
};
