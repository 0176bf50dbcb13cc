import { mkdirSync, writeFileSync } from 'node:fs';
import type { Case, FormKind, Kit, Scene } from './case';

const TOOL = 'toolname="save" tooldescription="Saves." [toolRead]="readTool" toolautosubmit';

const FORMS = {
  reactive: {
    base: 'ReactivePage',
    imports: 'ReactiveFormsModule, ReactiveFormTool',
    form: '[formGroup]="group" (ngSubmit)="save($event)"',
    field: 'formControlName="x"',
  },
  signal: {
    base: 'SignalPage',
    imports: 'FormRoot, FormField, FormTool',
    form: '[formRoot]="form"',
    field: '[formField]="form.x"',
  },
  ngModel: {
    base: 'NgModelPage',
    imports: 'FormsModule, ReactiveFormTool',
    form: '(ngSubmit)="save($event)"',
    field: `name="x" [(ngModel)]="x" (ngModelChange)="log('ngModelChange', $event)"`,
  },
};

const HEADER = `
import { Component, computed, inject, signal } from '@angular/core';
import { FormArray, FormControl, FormGroup, FormsModule, ReactiveFormsModule, Validators } from '@angular/forms';
import { FormField, FormRoot } from '@angular/forms/signals';
import { ButtonTool } from 'ngx-model-context/buttons';
import { ListTool, TextTool } from 'ngx-model-context/content';
import { FormTool, ReactiveFormTool } from 'ngx-model-context/forms';
import { NgModelPage, ReactivePage, SignalPage } from '../page';`;

export function kindsOf({ not = [] }: Pick<Case, 'not'>): FormKind[] {
  return (Object.keys(FORMS) as FormKind[]).filter((kind) => !not.includes(kind));
}

function component(each: Partial<Case> & { providers?: string }, kind: FormKind): string {
  const { base, imports, form, field } = FORMS[kind];
  const outputs = (each.outputs ?? []).map((name) => `(${name})="log('${name}', $event)"`);
  // Signal Forms forbid these bindings beside `[formField]`.
  const locks = (kind === 'reactive' ? (each.locks ?? []) : []).map(
    (name) => `[${name}]="lock() === '${name}'"`,
  );
  const html = each.html!.replace(/(?<= )field\b/g, () => [field, ...outputs, ...locks].join(' '));
  const template = `<form ${form} ${TOOL}><div>${html}</div><button type="submit" id="save">Save</button></form>`;
  return `@Component({
    imports: [${imports}, KIT],
    providers: [${each.providers ?? ''}],
    template: ${JSON.stringify(template)},
  })
  class NAME extends ${base} {
    starts() { return { empty: ${each.empty ?? null}, filled: ${each.filled} }; }
  }`;
}

function scene({ html, members = '' }: Scene): string {
  return `@Component({
    imports: [FormsModule, ReactiveFormsModule, ReactiveFormTool, ButtonTool, ListTool, TextTool, KIT],
    template: ${JSON.stringify(html)},
  })
  class NAME extends ReactivePage {
    starts() { return {}; }
    ${members}
  }`;
}

function moduleOf(kit: Kit): string {
  const forms = [
    ...Object.entries(kit.cases).flatMap(([name, each]) =>
      kindsOf(each).map((kind) => [`${name}/${kind}`, component(each, kind)]),
    ),
    ...Object.entries(kit.withheld ?? {}).map(([name, each]) => [
      `${name}/reactive`,
      component(each, 'reactive'),
    ]),
    ...Object.entries(kit.scenes ?? {}).map(([name, each]) => [name, scene(each)]),
  ];
  return [
    HEADER,
    ...Object.entries(kit.imports).map(([from, names]) => `import { ${names} } from '${from}';`),
    kit.setup ?? '',
    `export const KIT = [${Object.values(kit.imports).join(', ')}];`,
    ...forms.map(([, source], index) => source.replace('class NAME', `class Form${index}`)),
    `export const FORMS = { ${forms.map(([name], index) => `"${name}": Form${index}`)} };`,
    `export const PROVIDERS = [${kit.providers ?? ''}];`,
  ].join('\n');
}

/** Writes a component for each case and kind of form, so that all are compiled ahead of time. */
export function generate(kits: Record<string, Kit>, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, kit] of Object.entries(kits)) {
    writeFileSync(`${folder}/${name}.ts`, moduleOf(kit));
  }
  const loaders = Object.keys(kits).map((name) => `'${name}': () => import('./${name}')`);
  writeFileSync(`${folder}/kits.ts`, `export const KITS: any = { ${loaders} };`);
}
