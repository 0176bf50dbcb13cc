import { type Kit, MODULES, TOOL } from '../support/case';

/** With ng-zorro's animations on, a modal closes some time after its OK. */
export const ngZorroModals: Kit = {
  adapted: false,
  imports: { 'ng-zorro-antd/modal': 'NzModalModule' },
  setup: `import { en_US, provideNzI18n } from 'ng-zorro-antd/i18n';
    import { NzModalService } from 'ng-zorro-antd/modal';`,
  providers: 'provideNzI18n(en_US), NzModalService',
  styles: [`${MODULES}/ng-zorro-antd/ng-zorro-antd.min.css`],
  cases: {},
  scenes: {
    modal: {
      html: `<button toolname="edit" tooldescription="Edits." (click)="edit(editor)">Edit</button>
        <button toolname="remove" tooldescription="Removes." (click)="remove()">Remove</button>
        <p toolText toolname="show" tooldescription="Reads.">A record</p>
        <ng-template #editor><form [formGroup]="group" ${TOOL} (ngSubmit)="modal.close(group.value)">
          <input formControlName="x" /><button>Save</button></form></ng-template>`,
      members: `modals = inject(NzModalService);
        modal: any;
        edit(nzContent: any) {
          this.modal = this.modals.create({ nzTitle: 'Edit', nzContent, nzFooter: null });
          this.modal.afterClose.subscribe((value: any) => value && fetch('/api/' + value.x, { method: 'PUT' }));
        }
        remove() {
          this.modals.confirm({ nzTitle: 'Remove it?', nzOnOk: () => void fetch('/api/200', { method: 'DELETE' }) });
        }`,
    },
  },
};

export const typeaheads: Kit = {
  adapted: false,
  imports: { 'ngx-bootstrap/typeahead': 'TypeaheadModule' },
  styles: [`${MODULES}/bootstrap/dist/css/bootstrap.min.css`],
  cases: {},
  scenes: {
    typeahead: {
      html: `<form [formGroup]="group" ${TOOL} (ngSubmit)="saved.push(group.value.x)">
        <input formControlName="x" [typeahead]="words" /><button>Save</button></form>`,
    },
  },
};
