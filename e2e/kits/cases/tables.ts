import type { Scene } from '../support/case';

const LIST =
  'toolList toolname="list" tooldescription="The people." toolRowActions="act" toolRowSelect="select"';

/** Each shows Ada, Bo and Cy, until `rows` is emptied. `selected()` names the kit's own selection. */
const scene = (html: string, members: string): Scene => ({
  html,
  members: `rows = signal<any[]>(['Ada', 'Bo', 'Cy'].map((name, i) => ({ name, cost: 40 + i, price: 95 + i })));
    open(p: any) { this.saved.push('open ' + p.name); }
    ${members}`,
});

/** For the kits whose selection is the app's to keep. */
const CHOSEN = `chosen = signal<string[]>([]); shown = signal(''); selected = () => this.chosen();
  toggle(p: any) { this.chosen.update((all) => (all.includes(p.name) ? all.filter((each) => each !== p.name) : [...all, p.name])); }`;

const material = (expands: boolean, round = (table: string) => table) =>
  scene(
    round(`<table mat-table [dataSource]="rows()" ${expands ? 'multiTemplateDataRows' : ''} ${LIST}>
      <ng-container matColumnDef="box"><th mat-header-cell *matHeaderCellDef><mat-checkbox /></th><td mat-cell *matCellDef="let p">
        <mat-checkbox [checked]="chosen().includes(p.name)" (click)="$event.stopPropagation()" (change)="toggle(p)" /></td></ng-container>
      <ng-container matColumnDef="name"><th mat-header-cell *matHeaderCellDef>Name</th><td mat-cell *matCellDef="let p">{{ p.name }}</td></ng-container>
      <ng-container matColumnDef="more"><th mat-header-cell *matHeaderCellDef></th><td mat-cell *matCellDef="let p">
        ${expands ? '<button matIconButton aria-label="Expand" (click)="shown.set(p.name); $event.stopPropagation()"></button>' : ''}</td></ng-container>
      <ng-container matColumnDef="detail"><td mat-cell *matCellDef="let p" colspan="3"><div [style]="shown() === p.name ? '' : 'height: 0; overflow: hidden'">About {{ p.name }}</div></td></ng-container>
      <tr mat-header-row *matHeaderRowDef="['box', 'name', 'more']; sticky: true"></tr>
      <tr mat-row *matRowDef="let p; columns: ['box', 'name', 'more']" (click)="open(p)"></tr>
      ${expands ? `<tr mat-row *matRowDef="let p; columns: ['detail']" style="height: 0"></tr>` : ''}
      <tr *matNoDataRow><td colspan="3">Keine Daten</td></tr></table>`),
    CHOSEN,
  );

const primeng = (attributes: string, toggler = '') =>
  scene(
    `<p-table [value]="rows()" dataKey="name" [(selection)]="chosen" ${attributes} ${LIST}>
      <ng-template #header><tr><th><p-tableHeaderCheckbox /></th><th>Name</th><th></th></tr></ng-template>
      <ng-template #body let-p><tr (click)="open(p)"><td (click)="$event.stopPropagation()"><p-tableCheckbox [value]="p" /></td><td>{{ p.name }}</td>
        <td (click)="$event.stopPropagation()">${toggler}</td></tr></ng-template>
      <ng-template #expandedrow let-p><tr><td colspan="3">About {{ p.name }}</td></tr></ng-template>
      <ng-template #emptymessage><tr><td colspan="3">Keine Daten</td></tr></ng-template></p-table>`,
    `chosen: any[] = []; selected = () => this.chosen.map(({ name }) => name);`,
  );

const ngZorro = (attributes: string, expands = false) =>
  scene(
    `<nz-table #table [nzData]="rows()" ${attributes} ${LIST}>
      <thead><tr><th [nzChecked]="false"></th><th>Name</th><th></th></tr></thead>
      <tbody>@for (p of table.data; track p.name) {
        <tr (click)="open(p)"><td [nzChecked]="chosen().includes(p.name)" (nzCheckedChange)="toggle(p)" (click)="$event.stopPropagation()"></td><td>{{ p.name }}</td>
          <td ${expands ? `[nzExpand]="shown() === p.name" (nzExpandChange)="shown.set(p.name)"` : ''}></td></tr>
        ${expands ? `<tr [nzExpand]="shown() === p.name"><span>About {{ p.name }}</span></tr>` : ''}
      }</tbody></nz-table>`,
    CHOSEN,
  );

const agGrid = (attributes: string) =>
  scene(
    `<ag-grid-angular style="width: 700px; height: 300px" [rowData]="rows()" [columnDefs]="columns" [rowSelection]="{ mode: 'multiRow' }"
      (gridReady)="api = $event.api" (rowClicked)="open($event.data)" ${attributes} ${LIST} />`,
    `api: any; columns: any[] = [{ field: 'name' }, { field: 'cost' }, { field: 'price' }];
    selected = () => this.api.getSelectedRows().map((p: any) => p.name);`,
  );

const mtxGrid = (attributes: string, expands = false) =>
  scene(
    `<mtx-grid [data]="rows()" [columns]="columns" rowSelectable [disableRowClickSelection]="true" (rowSelectedChange)="chosen = $event"
      (rowClick)="open($event.rowData)" ${expands ? 'expandable [expansionTemplate]="detail"' : ''} ${attributes} ${LIST} />
      <ng-template #detail let-p>About {{ p.name }}</ng-template>`,
    `chosen: any[] = []; selected = () => this.chosen.map(({ name }) => name);
    columns: any[] = [{ header: 'Name', field: 'name' }, { header: 'Cost', field: 'cost' }${expands ? `, { header: '', field: 'none', showExpand: true, formatter: () => ' ' }` : ''}];`,
  );

/** Each served kit's own table, by the name of that kit's lists. */
export const TABLES: Record<string, Record<string, Scene>> = {
  material: {
    'plain table': material(false),
    'scrolling table': material(
      false,
      (table) => `<div style="height: 120px; overflow: auto">${table}</div>`,
    ),
    'expandable table': material(true),
  },
  primeng: {
    'plain table': primeng(''),
    'scrolling table': primeng('[scrollable]="true" scrollHeight="120px"'),
    'expandable table': primeng('', '<p-button [pRowToggler]="p" icon="pi pi-expand" />'),
  },
  ngZorro: {
    'plain table': ngZorro('[nzShowPagination]="false"'),
    'scrolling table': ngZorro(`[nzScroll]="{ x: '500px', y: '90px' }"`),
    'expandable table': ngZorro('', true),
  },
  grids: {
    'plain table of AG Grid': agGrid(''),
    'plain table of AG Grid with pinned sums': agGrid(
      `[pinnedTopRowData]="[{ name: 'Mean' }]" [pinnedBottomRowData]="[{ name: 'Sum' }]"`,
    ),
    'plain table of mtx-grid': mtxGrid('[showPaginator]="false"'),
    'scrolling table of mtx-grid': mtxGrid('style="height: 200px"'),
    'expandable table of mtx-grid': mtxGrid('', true),
  },
};
