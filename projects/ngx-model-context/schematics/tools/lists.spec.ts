/** @jest-environment node */
import { component, page } from '../spec-support/small-app';

const LOAD = `rows = []; query = ''; ngOnInit() { this.load(); }
  load() { this.api.list(this.query).subscribe((rows) => (this.rows = rows)); }`;
const table = (cell = '') =>
  `<table>@for (row of rows; track row) {<tr><td>{{ row.name }}${cell}</td></tr>}</table>`;

describe('a list', () => {
  it.each([
    [table(), '<table toolname="list_orders">'],
    ['<table><tr *ngFor="let row of rows"></tr></table>', '<table toolname="list_orders">'],
    ['<table mat-table [dataSource]="rows"></table>', '"rows" toolname="list_orders">'],
    ['<p-table [value]="rows" />', '"rows" toolList toolname="list_orders" />'],
    [
      '<ul>@for (row of rows; track row) {<li>{{ row.a }}<b>{{ row.b }}</b></li>}</ul>',
      '<ul toolList',
    ],
  ])('is named in %s', async (template, expected) => {
    const { html, read } = await page(template, LOAD);
    expect(html).toContain(expected);
    expect(read('orders.ts')).toContain('imports: [ListTool]');
  });

  it.each([
    '<table><tr><td>A layout</td></tr></table>',
    '<p>@for (row of rows; track row) {<b>{{ row.tag }}</b>}</p>',
    `@for (group of groups; track group) {${table()}}`,
  ])('is not seen, or is left, in %s', async (template) => {
    expect((await page(template, LOAD)).html).toBe(template);
  });

  it.each([
    `@if (rows.length) {${table()}} @else {None}`,
    `@if (rows.length === 0) {None} @else {${table()}}`,
    `@if (isEmpty()) {None} @else {${table()}}`,
    `<p *ngIf="!rows.length; else some">None</p><ng-template #some>${table()}</ng-template>`,
  ])('is named on what stays when it is empty, in %s', async (inside) => {
    const { html } = await page(
      `<div>${inside}</div>`,
      `${LOAD} isEmpty = computed(() => !this.rows.length);`,
    );
    expect(html).toBe(`<div toolList toolname="list_orders">${inside}</div>`);
  });

  it("is named where the app's wrapper is used, with the wrapper's own search", async () => {
    const grid = component(
      'Grid',
      `<input [(ngModel)]="text"><table>@for (row of shown(); track row) {<tr><ng-container *ngTemplateOutlet="actions()" /></tr>}</table>`,
      'rows = input(); actions = input(); text = signal(); shown = computed(() => this.rows().filter(this.text));',
    );
    const { html, templateOf } = await page(
      '<app-grid [rows]="rows" [actions]="buttons" /><ng-template #buttons let-row><button (click)="api.remove(row)">甲</button></ng-template>',
      LOAD,
      { 'grid.ts': grid },
    );
    expect(html).toContain(
      'toolList toolname="list_orders" toolRowActions="act_on_orders" toolRowConfirm />',
    );
    expect(html).toContain('"api.remove(row)">');
    expect(templateOf('grid.ts')).toContain('"text" toolFilter toolparamname="text"><table>');
  });

  it('has its row buttons confirmed where its columns are set in code', async () => {
    const cell =
      '<ng-template #cell let-row="row"><a href="javascript:;" (click)="api.remove(row)">甲</a></ng-template>';
    const { html } = await page(`<ngx-datatable [rows]="rows" [columns]="columns" />${cell}`, LOAD);
    expect(html).toContain(`toolRowActions="act_on_orders" toolRowConfirm />${cell}`);
  });

  it('gets toolRowSelect for boxes that select, and not for boxes that save', async () => {
    const boxes = (handler: string) =>
      table(`<input type="checkbox" (change)="${handler}">`).replace(
        '<table>',
        '$&<thead><input type="checkbox"></thead>',
      );
    expect((await page(boxes('picked.toggle(row)'), LOAD)).html).toContain(
      'toolRowSelect="select_orders"',
    );
    const { html } = await page(boxes('api.update(row)'), LOAD);
    expect(html).toContain('toolRowActions="act_on_orders" toolRowConfirm>');
    expect(html).not.toContain('toolRowSelect');
  });

  it('gets toolMore and toolBack on its own Next and Previous buttons', async () => {
    const pager =
      '<button (click)="turn(page - 1)">甲</button><button (click)="turn(page + 1)">乙</button><button (click)="turn(pages - 1)">丙</button>';
    const members = `${LOAD.replace('this.query)', 'this.page)')} page = 1; turn(to) { this.page = to; this.load(); }`;
    const { html } = await page(table() + pager, members);
    expect(html).toContain(
      pager
        .replace('+ 1)"', '$& toolMore="list_orders"')
        .replace('- 1)"', '$& toolBack="list_orders"'),
    );
  });
});

describe("a row's presses", () => {
  const EDIT = '<button (click)="dialog.open(row)">Ändern</button>';
  const members = `${LOAD} dialog = inject(MatDialog);
    ask(row) { this.dialog.open(Question).afterClosed().subscribe(() => this.api.remove(row)); }`;

  it.each([
    ['<button (click)="api.remove(row)">Weg</button>', 'toolRowConfirm="Weg">'],
    [
      '<a (click)="delete(row)">Eins</a><a (click)=" new(); export()">Zwei</a>',
      'toolRowConfirm="Eins, Zwei">',
    ],
    ['<button (click)="ask(row)" title="Weg"></button>', 'toolRowConfirm="Weg">'],
    [
      '<button (click)="unknown(row)">Eins</button><a (click)="api.save(row)">Zwei</a>',
      'toolRowConfirm="Eins, Zwei">',
    ],
    ['<button (click)="api.remove(row)"><i class="bin"></i></button>', 'toolRowConfirm>'],
    [`<button (click)="api.remove(row)">{{ 'weg' | translate }}</button>`, 'toolRowConfirm>'],
    [
      '<button (click)="api.remove(row)"><mat-icon>delete</mat-icon></button>',
      'toolRowConfirm="delete">',
    ],
    ['<button (click)="api.remove(row)" i18n>Weg</button>', 'toolRowConfirm>'],
    ['<button (click)="api.remove(row)">@if (row.a) {Weg} @else {Her}</button>', 'toolRowConfirm>'],
    ['<button (click)="api.remove(row)">Weg</button><app-menu />', 'toolRowConfirm>'],
  ])('are confirmed for %s', async (button, expected) => {
    const menu = component('Menu', '<a (click)="api.remove()">A</a><a (click)="api.save()">B</a>');
    const { html } = await page(table(EDIT + button), members, { 'menu.ts': menu });
    expect(html).toContain(`toolRowActions="act_on_orders" ${expected}`);
  });

  it('are confirmed where they open a home-made question, and not an editor', async () => {
    const buttons =
      '<button (click)="edited = row">Ändern</button><button (click)="doomed = row">Weg</button>';
    const dialogs = `@if (edited) {<input [(ngModel)]="edited.name"><button (click)="api.update(edited)">Ja</button>}
      @if (doomed) {<button (click)="api.remove(doomed)">Ja</button>}`;
    expect((await page(table(buttons) + dialogs, members)).html).toContain('toolRowConfirm="Weg">');
  });

  it('include the entries of a menu that is outside the table', async () => {
    const menu = '<mat-menu #menu><button (click)="api.remove(row)">Weg</button></mat-menu>';
    const { html } = await page(
      table('<button [matMenuTriggerFor]="menu">…</button>') + menu,
      members,
    );
    expect(html).toContain('toolRowConfirm="Weg">');
    expect(html).toContain(menu);
  });
});

describe('what stands over a list', () => {
  const search = (handler: string, buttons = '<button>甲</button>') =>
    `<form [formGroup]="form" (ngSubmit)="${handler}"><input formControlName="a">${buttons}</form>${table()}`;
  const FIND = `rows = []; ngOnInit() { this.load(); }
    load() { this.api.find(this.form.value).subscribe((rows) => (this.rows = rows)); }`;

  it.each([
    ['<input [(ngModel)]="query" (ngModelChange)="load()">', LOAD],
    [
      '<input (keyup)="narrow($event)">',
      `${LOAD} narrow(event) { this.rows.filter = event.target.value; }`,
    ],
    [
      '<input [formControl]="box">',
      `${LOAD} constructor() { this.box.valueChanges.subscribe((text) => { this.query = text; this.load(); }); }`,
    ],
  ])('is its filter in %s', async (control, members) => {
    expect((await page(control + table(), members)).html).toMatch(
      /^<input[^>]* toolFilter="list_orders"/,
    );
  });

  it('is its filter as a form that searches with the POST that also loads the page', async () => {
    const { html } = await page(
      search('load()', '<button (click)="form.reset()">乙</button><button>甲</button>'),
      FIND,
    );
    expect(html).toContain('"load()" toolFilter="list_orders">');
    expect(html).toContain('<button toolSubmit>甲');
    expect(html).not.toContain('fill_');
  });

  it('is one tool where it is a run of tabs that choose its rows', async () => {
    const tabs =
      '@for (tab of tabs; track tab) {<button (click)="query = tab.key; load()">{{ tab.label }}</button>}';
    expect((await page(tabs + table(), LOAD)).html).toContain(
      'load()" toolname="show_orders" toolItem="{{ tab.label }}">',
    );
  });

  it('is a field of the form, where the list is only there once it has a value', async () => {
    const fields =
      '<select [(ngModel)]="query" (change)="load()"></select><input [(ngModel)]="name">';
    const template = `<p>${fields}<button (click)="api.save({ query, name })">甲</button></p>@if (query) {${table()}}`;
    const { html } = await page(template, `${LOAD} name;`);
    expect(html).toContain('<p toolGroup toolname="fill_orders"');
    expect(html).not.toContain('toolFilter');
  });

  it("is its filter as a component of the app's", async () => {
    const bar = component(
      'Bar',
      '<input [(ngModel)]="text"><button (click)="searched.emit(text)">甲</button>',
      "text = '';",
    );
    const template = `<app-bar (searched)="query = $event; load()" />${table()}`;
    const { html, templateOf } = await page(template, LOAD, { 'bar.ts': bar });
    expect(html).toContain('load()" toolFilter="list_orders" />');
    expect(templateOf('bar.ts')).toContain('emit(text)" toolSubmit>');
    expect(templateOf('bar.ts')).not.toContain('toolname');
  });

  it.each([
    'add() { this.api.save(this.form.value).subscribe(() => this.load()); }',
    'add() { this.rows.push(this.form.value); }',
    'add() { this.rows = [...this.rows, this.form.value]; }',
    'add() { this.rows[this.rows.findIndex(isEdited)] = this.form.value; }',
    'store = inject(Store); add() { this.store.dispatch(added(this.form.value)); this.load(); }',
  ])('is a form for the user to review with `%s`', async (add) => {
    const { html } = await page(search('add()'), FIND + add);
    expect(html).toContain('toolname="fill_orders"');
    expect(html).not.toContain('toolFilter');
  });

  it.each([
    ['<input [(ngModel)]="query" (change)="api.update(query)">', ''],
    ['<input type="search" [(ngModel)]="text">', 'set text(value) { this.api.update(value); }'],
    ['<input [(ngModel)]="query">', 'constructor() { effect(() => this.api.update(this.query)); }'],
  ])('is no filter where it saves: %s %s', async (control, members) => {
    expect((await page(control + table(), LOAD + members)).html).not.toContain('toolFilter');
  });
});
