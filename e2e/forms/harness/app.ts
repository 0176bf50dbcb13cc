import '@angular/compiler';
import { Component, ViewChild } from '@angular/core';
import * as core from '@angular/core';
import * as controls from '@angular/forms';
import * as signals from '@angular/forms/signals';
import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { MatCheckboxModule } from '@angular/material/checkbox';
import { MatDatepickerModule } from '@angular/material/datepicker';
import { MatInputModule } from '@angular/material/input';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { MatSlideToggleModule } from '@angular/material/slide-toggle';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatChipsModule } from '@angular/material/chips';
import { compatForm } from '@angular/forms/signals/compat';
import * as library from 'ngx-model-context';
import * as tools from 'ngx-model-context/forms';
import { z } from 'zod';
import { ReactivePage, TemplatePage } from './control-pages';
import { SignalPage } from './signal-page';
import type { FormSpec, Kind } from './spec';
import { templateOf } from './template';
import { WIDGETS } from './widgets';

/** What a test's function may use to describe its form. */
export const kit = { ...core, ...controls, ...signals, ...library, ...tools, z, compatForm };

const PAGES = { signal: SignalPage, reactive: ReactivePage, template: TemplatePage };
const FORM_IMPORTS = {
  signal: [signals.FormRoot, signals.FormField],
  reactive: [controls.ReactiveFormsModule],
  template: [controls.FormsModule],
};
const MATERIAL = [
  ...[MatButtonToggleModule, MatCheckboxModule, MatDatepickerModule, MatInputModule],
  ...[MatRadioModule, MatSelectModule, MatSlideToggleModule, MatAutocompleteModule, MatChipsModule],
];

/** Compiles a spec into a component. Every form gets both directives, and must still be one tool. */
export function componentOf(spec: FormSpec, kind: Kind): any {
  class Root extends (PAGES[kind] as any) {
    constructor() {
      super(spec);
      (globalThis as any).page = this;
      spec.setUp?.(this);
    }
  }
  if (kind === 'template') ViewChild(controls.NgForm)(Root.prototype, 'ngForm');
  const template = templateOf(spec, kind);
  const imports: any[] = [...FORM_IMPORTS[kind], ...WIDGETS];
  if (!spec.state?.['withoutDirectives']) imports.push(tools.FormTool, tools.ReactiveFormTool);
  if (template.includes('mat-')) imports.push(...MATERIAL);
  if (spec.state?.['withFormsModule']) imports.push(controls.FormsModule);
  return Component({ selector: 'app-root', template, imports })(Root);
}
