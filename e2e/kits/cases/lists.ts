import type { Kit, Scene } from '../support/case';
import { material } from './material';
import { ngBootstrap } from './ng-bootstrap';
import { ngZorro } from './ng-zorro';
import { materialExtensions } from './pickers';
import { primeng } from './primeng';
import { TABLES } from './tables';
import { TREES } from './trees';

const LIST = 'toolname="list" tooldescription="The people."';
const MENU = 'toolname="more" tooldescription="A menu." toolMenu [toolItem]="p.name"';

/** Each scene shows P001 to P125. Edit is logged, and Delete asks "Sure?" with No and Yes. */
const scene = (html: string, members = ''): Scene => ({
  html,
  members: `all = Array.from({ length: 125 }, (_, i) => ({ name: 'P' + String(i + 1).padStart(3, '0'), age: i }));
    edit(p: any) { this.saved.push('edit ' + p.name); }
    remove(p: any) { this.saved.push('remove ' + p.name); }
    ${members}`,
});

/** Its rows come a moment after they are asked for. */
const SERVER = `rows = signal<any[]>(this.all.slice(0, 10)); at = 0; down = false;
  load(at = this.at, down = this.down) {
    Object.assign(this, { at, down });
    const sorted = down ? [...this.all].reverse() : this.all;
    fetch('/').then(() => setTimeout(() => this.rows.set(sorted.slice(at * 10, at * 10 + 10)), 60));
  }`;

const lists = (kit: Kit, imports: Kit['imports'], setup: string, scenes: Kit['scenes']): Kit => ({
  ...kit,
  imports,
  setup: `${kit.setup ?? ''}\n${setup}`,
  adapted: false,
  cases: {},
  withheld: {},
  scenes,
});

const matTable = (source: string, sort: string, pager: string) => `
  <table mat-table [dataSource]="${source}" matSort ${sort} ${LIST}>
    <ng-container matColumnDef="name"><th mat-header-cell *matHeaderCellDef mat-sort-header>Name</th><td mat-cell *matCellDef="let p">{{ p.name }}</td></ng-container>
    <ng-container matColumnDef="more"><th mat-header-cell *matHeaderCellDef></th><td mat-cell *matCellDef="let p">
      <button matIconButton aria-label="More" [matMenuTriggerFor]="menu" ${MENU}></button>
      <mat-menu #menu><button mat-menu-item (click)="edit(p)">Edit</button><button mat-menu-item disabled>Merge</button>
        <button mat-menu-item (click)="ask(sure, p)">Delete</button></mat-menu></td></ng-container>
    <tr mat-header-row *matHeaderRowDef="['name', 'more']"></tr><tr mat-row *matRowDef="let p; columns: ['name', 'more']"></tr>
  </table><mat-paginator [pageSize]="10" ${pager} />
  <ng-template #sure><h2 mat-dialog-title>Sure?</h2><button mat-dialog-close>No</button><button [mat-dialog-close]="true">Yes</button></ng-template>`;
const MAT_ASK = `dialog = inject(MatDialog);
  ask(sure: any, p: any) { this.dialog.open(sure).afterClosed().subscribe((yes) => yes && this.remove(p)); }`;

export const materialLists = lists(
  material,
  {
    '@angular/cdk/scrolling': 'ScrollingModule',
    '@angular/material/button': 'MatButtonModule',
    '@angular/material/checkbox': 'MatCheckbox',
    '@angular/material/dialog': 'MatDialogModule',
    '@angular/material/menu': 'MatMenuModule',
    '@angular/material/paginator': 'MatPaginator',
    '@angular/material/sort': 'MatSort, MatSortHeader',
    '@angular/material/table': 'MatTableModule',
  },
  `import { viewChild } from '@angular/core';
  import { MatDialog } from '@angular/material/dialog';
  import { MatTableDataSource } from '@angular/material/table';`,
  {
    ...TABLES['material'],
    'table with menus': scene(
      matTable('source', '', ''),
      `${MAT_ASK} source = new MatTableDataSource(this.all); sort = viewChild(MatSort); pager = viewChild(MatPaginator);
      ngAfterViewInit() { Object.assign(this.source, { sort: this.sort(), paginator: this.pager() }); }`,
    ),
    'table on a server': scene(
      matTable(
        'rows()',
        `(matSortChange)="load(at, $event.direction === 'desc')"`,
        '[length]="125" (page)="load($event.pageIndex)"',
      ),
      `${MAT_ASK} ${SERVER}`,
    ),
    'virtual cards': scene(
      `<cdk-virtual-scroll-viewport itemSize="30" style="height: 200px" toolList ${LIST}>
        <div *cdkVirtualFor="let p of all" style="height: 30px">{{ p.name }}</div></cdk-virtual-scroll-viewport>`,
    ),
  },
);

const pTable = (attributes: string) => `
  <p-table toolList ${LIST} [paginator]="true" [rows]="10" ${attributes}>
    <ng-template #header><tr><th pSortableColumn="name">Name <p-sortIcon field="name" /></th><th></th></tr></ng-template>
    <ng-template #body let-p><tr><td>{{ p.name }}</td><td>
      <p-button toolButton ariaLabel="More" (onClick)="current = p; menu.toggle($event)" ${MENU} /></td></tr></ng-template>
  </p-table><p-menu #menu [model]="entries" [popup]="true" appendTo="body" /><p-confirmdialog />`;
const P_MENU = `current: any; asking = inject(ConfirmationService);
  entries = [{ label: 'Edit', command: () => this.edit(this.current) }, { label: 'Merge', disabled: true },
    { label: 'Delete', command: () => this.asking.confirm({ header: 'Sure?', message: 'Really', closable: false, accept: () => this.remove(this.current) }) }];`;

export const primengLists = {
  ...lists(
    primeng,
    {
      'primeng/button': 'ButtonModule',
      'primeng/confirmdialog': 'ConfirmDialogModule',
      'primeng/menu': 'MenuModule',
      'primeng/scroller': 'ScrollerModule',
      'primeng/table': 'TableModule',
      'primeng/tree': 'TreeModule',
      'primeng/treetable': 'TreeTableModule',
    },
    `import { ConfirmationService } from 'primeng/api';`,
    {
      ...TABLES['primeng'],
      ...TREES['primeng'],
      'virtual cards': scene(
        `<p-scroller [items]="all" [itemSize]="30" scrollHeight="200px" toolList ${LIST} [toolTotal]="all.length">
          <ng-template #item let-p><div style="height: 30px">{{ p.name }}</div></ng-template></p-scroller>`,
      ),
      'table with menus': scene(pTable('[value]="all"'), P_MENU),
      'table on a server': scene(
        pTable(
          '[value]="rows()" [lazy]="true" [totalRecords]="125" (onLazyLoad)="load($event.first! / 10, $event.sortField ? $event.sortOrder === -1 : false)"',
        ),
        `${P_MENU} ${SERVER}`,
      ),
    },
  ),
  providers: `${primeng.providers}, ConfirmationService`,
};

export const ngZorroLists = lists(
  ngZorro,
  {
    'ng-zorro-antd/dropdown': 'NzDropdownModule',
    'ng-zorro-antd/modal': 'NzModalModule',
    'ng-zorro-antd/table': 'NzTableModule',
    'ng-zorro-antd/tree': 'NzTreeModule',
  },
  `import { NzModalService } from 'ng-zorro-antd/modal';`,
  {
    ...TABLES['ngZorro'],
    ...TREES['ngZorro'],
    'table with menus': scene(
      `<nz-table #table [nzData]="all" toolList ${LIST}>
        <thead><tr><th [nzSortFn]="byName">Name</th><th></th></tr></thead>
        <tbody>@for (p of table.data; track p.name) { <tr><td>{{ p.name }}</td><td>
          <button nz-dropdown [nzDropdownMenu]="menu" aria-label="More" ${MENU}></button>
          <nz-dropdown-menu #menu="nzDropdownMenu"><ul nz-menu><li nz-menu-item (click)="edit(p)">Edit</li>
            <li nz-menu-item nzDisabled>Merge</li><li nz-menu-item (click)="ask(p)">Delete</li></ul></nz-dropdown-menu>
        </td></tr> }</tbody></nz-table>`,
      `modal = inject(NzModalService); byName = (a: any, b: any) => a.name.localeCompare(b.name);
      ask(p: any) { this.modal.confirm({ nzTitle: 'Sure?', nzClosable: false, nzOkText: 'Yes', nzCancelText: 'No', nzOnOk: () => this.remove(p) }); }`,
    ),
  },
);

export const ngBootstrapLists = lists(
  ngBootstrap,
  { '@ng-bootstrap/ng-bootstrap': 'NgbDropdownModule, NgbPaginationModule' },
  `import { NgbModal } from '@ng-bootstrap/ng-bootstrap';`,
  {
    'table with menus': scene(
      `<table class="table" ${LIST}><thead><tr><th sortable [class.desc]="down" (click)="load(at, !down)">Name</th><th></th></tr></thead>
        <tbody>@for (p of rows(); track p.name) { <tr><td>{{ p.name }}</td><td><div ngbDropdown>
          <button ngbDropdownToggle aria-label="More" ${MENU}></button>
          <div ngbDropdownMenu><button ngbDropdownItem (click)="edit(p)">Edit</button><button ngbDropdownItem [disabled]="true">Merge</button>
            <button ngbDropdownItem (click)="ask(sure, p)">Delete</button></div></div></td></tr> }</tbody></table>
      <ngb-pagination [collectionSize]="125" [page]="1" (pageChange)="load($event - 1)" />
      <ng-template #sure let-modal><h4 class="modal-title">Sure?</h4><button (click)="modal.dismiss()">No</button><button (click)="modal.close()">Yes</button></ng-template>`,
      `${SERVER} modal = inject(NgbModal);
      ask(sure: any, p: any) { this.modal.open(sure).result.then(() => this.remove(p), () => undefined); }`,
    ),
  },
);

const agGrid = (attributes: string, columns: number) =>
  scene(
    `<ag-grid-angular style="height: 400px; width: 600px" [rowData]="all" [columnDefs]="columns" ${attributes} toolList ${LIST} />`,
    `columns: any[] = [{ field: 'name', pinned: 'left' },
      ...Array.from({ length: ${columns} }, (_, i) => ({ headerName: 'C' + i, valueGetter: (row: any) => row.data.age + i }))];`,
  );

const ngxDatatable = (attributes: string) =>
  scene(
    `<ngx-datatable [rows]="all" [columns]="[{ name: 'Name' }, { name: 'Age' }]" [rowHeight]="40" [headerHeight]="40" [footerHeight]="40"
      (activate)="$event.type === 'click' && edit($event.row)" ${attributes} toolList ${LIST} toolRowActions="act" />`,
  );

export const grids = lists(
  materialExtensions,
  {
    '@ng-matero/extensions/grid': 'MtxGridModule',
    'ag-grid-angular': 'AgGridAngular',
    '@swimlane/ngx-datatable': 'NgxDatatableModule',
  },
  `import { AllCommunityModule, ModuleRegistry } from 'ag-grid-community';
  ModuleRegistry.registerModules([AllCommunityModule]);`,
  {
    ...TABLES['grids'],
    'AG Grid': agGrid('', 1),
    'AG Grid with pages': agGrid('[pagination]="true" [paginationPageSize]="20"', 1),
    'wide AG Grid': agGrid('', 12),
    'ngx-datatable with pages': ngxDatatable('[limit]="10"'),
    'ngx-datatable with virtual scroll': ngxDatatable('[scrollbarV]="true" style="height: 400px"'),
    'mtx-grid with buttons': scene(
      `<mtx-grid [data]="all" [columns]="columns" [pageSize]="10" toolList ${LIST} toolRowActions="act" />`,
      `columns: any[] = [{ header: 'Name', field: 'name', sortable: true }, { header: '', field: 'do', type: 'button', buttons: [
        { type: 'icon', icon: 'edit', tooltip: 'Edit', click: (p: any) => this.edit(p) },
        { type: 'text', text: 'Delete', pop: { title: 'Sure?', okText: 'Yes', closeText: 'No' }, click: (p: any) => this.remove(p) }] }];`,
    ),
  },
);
