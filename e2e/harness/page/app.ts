import '@angular/compiler';
import { Component, ViewChild } from '@angular/core';
import * as core from '@angular/core';
import * as controls from '@angular/forms';
import * as signals from '@angular/forms/signals';
import { compatForm } from '@angular/forms/signals/compat';
import * as library from 'ngx-model-context';
import * as tools from 'ngx-model-context/forms';
import { PAGE_PARTS } from 'ngx-model-context/internal/see';
import { createApplication } from '@angular/platform-browser';
import { ButtonTool } from 'ngx-model-context/buttons';
import { ListTool, TextTool } from 'ngx-model-context/content';
import { catchError, debounceTime, from, Subject, switchMap, throwError, timer } from 'rxjs';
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
  ListTool,
  ...{ catchError, debounceTime, from, Subject, switchMap, throwError, timer },
  createApplication,
  /** Another component. `setUp` runs in its constructor. */
  component(template: string, setUp?: (self: any) => void, more: object = {}) {
    const imports = [
      ...FORM_IMPORTS.reactive,
      ...FORM_IMPORTS.template,
      ...commonImports(template),
      ...TOOLS,
    ];
    class Other {
      constructor() {
        setUp?.(this);
      }
    }
    return Component({ selector: `app-other-${++components}`, template, imports, ...more })(Other);
  },
  holdsUsersEntries: () => [...PAGE_PARTS].some((part) => part.holdsUsersEntries?.()),
};

const PAGES = { signal: SignalPage, reactive: ReactivePage, template: TemplatePage };
const FORM_IMPORTS = {
  signal: [signals.FormRoot, signals.FormField],
  reactive: [controls.ReactiveFormsModule],
  template: [controls.FormsModule],
};
const TOOLS = [tools.FormTool, tools.ReactiveFormTool, ButtonTool, ListTool, TextTool];
let components = 0;
let material: typeof import('./material') | undefined;

/** Loads what only some forms use, since starting it is most of a test's time. It gives providers. */
export async function loadFor(describe: (tools: any) => FormSpec) {
  if (/\bz\b/.test(`${describe}`)) Object.assign(kit, { z: (await import('zod')).z });
  if (/HttpClient/.test(`${describe}`)) Object.assign(kit, await import('@angular/common/http'));
  if (/Router/.test(`${describe}`)) {
    Object.assign(kit, await import('@angular/router'), await import('ngx-model-context/router'));
  }
  if (/MATERIAL_LISTS/.test(`${describe}`)) Object.assign(kit, await import('./material-lists'));
  else if (/\bmat-|\bMat[A-Z]/.test(`${describe}`)) material = await import('./material');
  Object.assign(kit, { MatDialog: material?.MatDialog, MatSnackBar: material?.MatSnackBar });
  return material?.PROVIDERS ?? [];
}

function commonImports(template: string) {
  return [
    ...WIDGETS,
    ...CUSTOM_CONTROLS,
    ...(template.includes('mat-') ? (material?.MATERIAL ?? []) : []),
  ];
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
  const imports: any[] = [
    ...FORM_IMPORTS[kind],
    ...commonImports(template),
    ...(spec.state?.['imports'] ?? []),
  ];
  if (!spec.state?.['withoutDirectives']) imports.push(...TOOLS);
  if (spec.state?.['withFormsModule']) imports.push(controls.FormsModule);
  if (spec.state?.['withReactiveForms']) imports.push(controls.ReactiveFormsModule);
  return Component({ selector: 'app-root', template, imports })(Root);
}
