import '@angular/compiler';
import { Component, ViewChild } from '@angular/core';
import * as core from '@angular/core';
import * as controls from '@angular/forms';
import * as signals from '@angular/forms/signals';
import { compatForm } from '@angular/forms/signals/compat';
import * as library from 'ngx-model-context';
import * as tools from 'ngx-model-context/forms';
import { hasUnsavedTyping } from 'ngx-model-context/internal/page';
import { catchError } from 'rxjs';
import { ReactivePage, TemplatePage } from './control-pages';
import { CUSTOM_CONTROLS } from './custom-controls';
import { SignalPage } from './signal-page';
import type { FormSpec, Kind } from './spec';
import { templateOf } from './template';
import { WIDGETS } from './widgets';

/** What a test's function may use to describe its form. */
export const kit = {
  ...core,
  ...controls,
  ...signals,
  ...library,
  ...tools,
  compatForm,
  catchError,
  hasUnsavedTyping,
};

const PAGES = { signal: SignalPage, reactive: ReactivePage, template: TemplatePage };
const FORM_IMPORTS = {
  signal: [signals.FormRoot, signals.FormField],
  reactive: [controls.ReactiveFormsModule],
  template: [controls.FormsModule],
};
let material: typeof import('./material') | undefined;

/** Loads what only some forms use, since starting it is most of a test's time. It gives providers. */
export async function loadFor(describe: (tools: any) => FormSpec) {
  if (/\bz\b/.test(`${describe}`)) Object.assign(kit, { z: (await import('zod')).z });
  if (/HttpClient/.test(`${describe}`)) Object.assign(kit, await import('@angular/common/http'));
  if (/Router/.test(`${describe}`)) Object.assign(kit, await import('@angular/router'));
  if (/\bmat-|\bMat[A-Z]/.test(`${describe}`)) material = await import('./material');
  Object.assign(kit, { MatDialog: material?.MatDialog });
  return material?.PROVIDERS ?? [];
}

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
  const imports: any[] = [...FORM_IMPORTS[kind], ...WIDGETS, ...CUSTOM_CONTROLS];
  if (!spec.state?.['withoutDirectives']) imports.push(tools.FormTool, tools.ReactiveFormTool);
  if (template.includes('mat-')) imports.push(...material!.MATERIAL);
  if (spec.state?.['withFormsModule']) imports.push(controls.FormsModule);
  if (spec.state?.['withReactiveForms']) imports.push(controls.ReactiveFormsModule);
  return Component({ selector: 'app-root', template, imports })(Root);
}
