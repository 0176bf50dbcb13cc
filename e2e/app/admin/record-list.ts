import { TitleCasePipe } from '@angular/common';
import { HttpClient, httpResource } from '@angular/common/http';
import {
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
  type TemplateRef,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButtonModule } from '@angular/material/button';
import { MatDialog, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { MatPaginator } from '@angular/material/paginator';
import { MatSnackBar } from '@angular/material/snack-bar';
import { MatTableModule } from '@angular/material/table';
import { RouterLink } from '@angular/router';
import { ListTool } from 'ngx-model-context/content';
import type { Observable } from 'rxjs';
import type { Resource } from './resources';

@Component({
  imports: [
    FormsModule,
    ListTool,
    MatButtonModule,
    MatDialogModule,
    MatInputModule,
    MatPaginator,
    MatTableModule,
    RouterLink,
    TitleCasePipe,
  ],
  template: `
    @let kind = resource();
    <h1>{{ kind.many | titlecase }}</h1>
    <mat-form-field [attr.toolFilter]="'list_' + kind.many">
      <mat-label>Search</mat-label>
      <input
        matInput
        name="search"
        [ngModel]="search()"
        (ngModelChange)="search.set($event); page.set(0)"
      />
    </mat-form-field>
    <a matButton routerLink="new">New {{ kind.one }}</a>
    <table
      mat-table
      [dataSource]="found.value()?.rows ?? []"
      toolname="list_{{ kind.many }}"
      tooldescription="Lists the {{ kind.many }}."
      toolRowActions="act_on_{{ kind.one }}"
    >
      @for (field of kind.fields; track field) {
        <ng-container [matColumnDef]="field.key">
          <th mat-header-cell *matHeaderCellDef>{{ field.label }}</th>
          <td mat-cell *matCellDef="let row">{{ row[field.key] }}</td>
        </ng-container>
      }
      <ng-container matColumnDef="buttons">
        <th mat-header-cell *matHeaderCellDef></th>
        <td mat-cell *matCellDef="let row">
          <a matButton [routerLink]="row.id">Edit</a>
          @if (kind.action) {
            <button matButton (click)="act(row)">{{ kind.action }}</button>
          }
          <button matButton (click)="remove(row, sure)">Delete</button>
        </td>
      </ng-container>
      <tr mat-header-row *matHeaderRowDef="columns()"></tr>
      <tr mat-row *matRowDef="let row; columns: columns()"></tr>
    </table>
    <mat-paginator
      [length]="total()"
      pageSize="10"
      [pageIndex]="page()"
      (page)="page.set($event.pageIndex)"
    />
    <ng-template #sure let-row>
      <h2 mat-dialog-title>Delete {{ row.name }}?</h2>
      <mat-dialog-actions>
        <button matButton mat-dialog-close>Cancel</button>
        <button matButton [mat-dialog-close]="true">Delete</button>
      </mat-dialog-actions>
    </ng-template>
  `,
})
export class RecordList {
  readonly resource = input.required<Resource>();
  readonly search = signal('');
  readonly page = signal(0);
  readonly columns = computed(() => [...this.resource().fields.map(({ key }) => key), 'buttons']);
  readonly found = httpResource<{ rows: object[]; total: number }>(() => ({
    url: `/api/${this.resource().many}`,
    params: { q: this.search(), page: this.page() },
  }));
  readonly total = linkedSignal<number | undefined, number>({
    source: () => this.found.value()?.total,
    computation: (total, before) => total ?? before?.value ?? 0,
  });
  private readonly http = inject(HttpClient);
  private readonly dialog = inject(MatDialog);
  private readonly snackBar = inject(MatSnackBar);

  act({ id }: { id: string }) {
    this.send(this.http.post(`/api/${this.resource().many}/${id}/action`, {}), 'Done.');
  }

  remove(row: { id: string }, question: TemplateRef<unknown>) {
    const url = `/api/${this.resource().many}/${row.id}`;
    const closed = this.dialog.open(question, { data: row }).afterClosed();
    closed.subscribe((agrees) => agrees && this.send(this.http.delete(url), 'Deleted.'));
  }

  private send(request: Observable<unknown>, done: string) {
    request.subscribe({
      next: () => {
        this.snackBar.open(done, undefined, { duration: 3000 });
        this.found.reload();
      },
      error: ({ error }) => this.snackBar.open(error.detail, undefined, { duration: 5000 }),
    });
  }
}
