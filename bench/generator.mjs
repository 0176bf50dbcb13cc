import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { median, printTable, ratio } from './table.mjs';

const CHECKOUT = join(import.meta.dirname, '..');
const SIZES = [500, 5000];
const ROUNDS = 3;
/** Each has a list page and a form page, a service and a route file. */
const TEMPLATES_IN_FEATURE = 2;

/** Times `ng generate ngx-model-context:tools`, from the command to the written files. */
export function generator() {
  const rounds = Array.from({ length: ROUNDS }, () => SIZES.map(timeRun));
  const [small, large] = SIZES.map((_, index) => rounds.map((round) => round[index]));
  const seconds = (times) => `${(median(times) / 1000).toFixed(1)} s`;
  printTable(
    ['The generator', 'Takes', 'Over 500', 'Target'],
    [
      ['500 templates', seconds(small), '', '30 s'],
      ['5,000 templates', seconds(large), ratio(large, small), '12×'],
    ],
  );
}

function timeRun(templates) {
  const cwd = mkdtempSync(join(tmpdir(), 'ngx-model-context-'));
  try {
    const features = templates / TEMPLATES_IN_FEATURE;
    writeApp(cwd, features);
    const command = [
      join(CHECKOUT, 'node_modules/@angular/cli/bin/ng.js'),
      'generate',
      'ngx-model-context:tools',
    ];
    const start = performance.now();
    const output = execFileSync(process.execPath, command, {
      cwd,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const time = performance.now() - start;

    const tools = output.match(/ (list|fill)_item/g).length;
    if (tools !== templates || !output.includes(`with ${features * 3} pages`)) {
      throw new Error(`The generator named ${tools} of ${templates} templates, or missed pages.`);
    }
    return time;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function writeApp(folder, features) {
  const names = Array.from({ length: features }, (_, index) => `Item${index}`);
  const build = { builder: '@angular/build:application', options: { tsConfig: 'tsconfig.json' } };
  const project = { projectType: 'application', root: '', sourceRoot: 'src', architect: { build } };
  const routes = names.map(
    (name) => `{ path: '${name}', loadChildren: () => import('@app/${name}/routes') },`,
  );
  const files = {
    'angular.json': JSON.stringify({
      version: 1,
      cli: { analytics: false },
      projects: { shop: project },
    }),
    'tsconfig.json': JSON.stringify({ compilerOptions: { paths: { '@app/*': ['./src/app/*'] } } }),
    'src/main.ts': `import { routes } from './app/routes';
      bootstrapApplication(App, { providers: [provideRouter(routes)] });`,
    'src/app/routes.ts': `export const routes = [${routes.join('\n')}];`,
  };
  for (const name of names) {
    for (const [file, text] of Object.entries(feature(name)))
      files[`src/app/${name}/${file}`] = text;
  }
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(CHECKOUT, join(folder, 'node_modules/ngx-model-context'));
  symlinkSync(join(CHECKOUT, 'node_modules/@angular'), join(folder, 'node_modules/@angular'));
}

function feature(name) {
  const fields = Array.from({ length: 10 }, (_, index) => `field${index}`);
  const each = (write) => fields.map(write).join('\n');
  const component = (kind, members) => `import { Component, inject } from '@angular/core';
    import { Api } from './api';
    @Component({ selector: 'app-${name}-${kind}', imports: [], templateUrl: './${kind}.html' })
    export default class ${name}${kind} { private readonly api = inject(Api); ${members} }`;
  return {
    'routes.ts': `export default [
      { path: '', loadComponent: () => import('./List') },
      { path: 'new', loadComponent: () => import('./Form') },
      { path: ':id', loadComponent: () => import('./Form') }];`,
    'api.ts': `export class Api {
      private readonly http = inject(HttpClient);
      list(query) { return this.http.get('/api', { params: { query } }); }
      save(item) { return this.http.put('/api', item); }
      remove(item) { return this.http.delete('/api/' + item.id); } }`,
    'List.ts': component(
      'List',
      `rows = signal([]); query = '';
       ngOnInit() { this.load(); }
       load() { this.api.list(this.query).subscribe((rows) => this.rows.set(rows)); }
       remove(row) { this.api.remove(row).subscribe(() => this.load()); }
       removeAll() { for (const row of this.rows()) this.remove(row); }`,
    ),
    'List.html': `<section><h1>All of ${name}</h1>
      <input [(ngModel)]="query" (ngModelChange)="load()" />
      <button (click)="removeAll()">Delete all</button>
      @if (rows().length) {
        <table><thead><tr>${each((field) => `<th>${field}</th>`)}</tr></thead>
        @for (row of rows(); track row.id) {
          <tr>${each((field) => `<td>{{ row.${field} }}</td>`)}
          <td><a [routerLink]="[row.id]">Edit</a><button (click)="remove(row)">Delete</button></td></tr>
        }</table>
      } @else { <p>Nothing yet.</p> }</section>`,
    'Form.ts': component(
      'Form',
      `form = inject(FormBuilder).group({ ${each((field) => `${field}: '',`)} });
       ngOnInit() { this.api.list().subscribe(([item]) => this.form.patchValue(item)); }
       save() { if (this.form.valid) this.api.save(this.form.value).subscribe(); }`,
    ),
    'Form.html': `<h1>One of ${name}</h1><form [formGroup]="form">
      ${each((field) => `<mat-form-field><mat-label>${field}</mat-label><input matInput formControlName="${field}" /></mat-form-field>`)}
      </form><button (click)="save()">Save</button>`,
  };
}
