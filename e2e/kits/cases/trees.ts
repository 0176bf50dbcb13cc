import type { Scene } from '../support/case';

const LIST = 'toolList toolname="list" tooldescription="The clays." toolRowActions="act"';

/** Each shows Clay, which is folded over Red and White, and then Glaze. */
const scene = (html: string, members = ''): Scene => ({
  html,
  members: `node = (name: string, ...children: any[]) =>
      ({ key: name, label: name, title: name, data: { name }, ...(children.length ? { children } : { isLeaf: true }) });
    nodes: any[] = [this.node('Clay', this.node('Red'), this.node('White')), this.node('Glaze')];
    ${members}`,
});

export const TREES: Record<string, Record<string, Scene>> = {
  primeng: {
    'folded tree': scene(`<p-tree [value]="nodes" ${LIST} />`),
    'folded tree table': scene(
      `<p-treetable [value]="nodes" ${LIST}><ng-template #header><tr><th>Name</th></tr></ng-template>
        <ng-template #body let-node let-data="rowData"><tr [ttRow]="node"><td><p-treetable-toggler [rowNode]="node" />{{ data.name }}</td></tr></ng-template></p-treetable>`,
    ),
  },
  ngZorro: {
    'folded tree': scene(`<nz-tree [nzData]="nodes" ${LIST} />`),
    'folded tree table': scene(
      `<nz-table [nzData]="nodes" [nzShowPagination]="false" ${LIST}><thead><tr><th>Name</th></tr></thead><tbody>
        @for (top of nodes; track top) { @for (each of isOpen() && top.children ? [top].concat(top.children) : [top]; track each) {
          <tr><td [nzIndentSize]="each === top ? 0 : 20" [nzShowExpand]="!!each.children" [nzExpand]="isOpen()" (nzExpandChange)="isOpen.set($event)">{{ each.key }}</td></tr>
        } }</tbody></nz-table>`,
      'isOpen = signal(false);',
    ),
  },
};
