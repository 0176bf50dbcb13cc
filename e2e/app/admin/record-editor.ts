import { HttpClient } from '@angular/common/http';
import { Component, inject, input, type OnInit, signal } from '@angular/core';
import { FormControl, FormRecord, ReactiveFormsModule, Validators } from '@angular/forms';
import { MatButtonModule } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { MatSnackBar } from '@angular/material/snack-bar';
import { Router, RouterLink } from '@angular/router';
import { ReactiveFormTool } from 'ngx-model-context/reactive-forms';
import type { Resource } from './resources';

@Component({
  imports: [
    MatButtonModule,
    MatInputModule,
    MatSelectModule,
    ReactiveFormsModule,
    ReactiveFormTool,
    RouterLink,
  ],
  template: `
    @let kind = resource();
    <h1>{{ id() ? 'Edit' : 'New' }} {{ kind.one }}</h1>
    <form
      [formGroup]="form"
      (ngSubmit)="save()"
      toolname="save_{{ kind.one }}"
      tooldescription="Saves the {{ kind.one }}."
      [toolRead]="id() && 'read_' + kind.one"
    >
      @for (field of kind.fields; track field) {
        <mat-form-field>
          <mat-label>{{ field.label }}</mat-label>
          @if (field.choices) {
            <mat-select [formControlName]="field.key">
              @for (choice of field.choices; track choice) {
                <mat-option [value]="choice">{{ choice }}</mat-option>
              }
            </mat-select>
          } @else if (field.type === 'number') {
            <input matInput type="number" [formControlName]="field.key" />
          } @else {
            <input matInput [type]="field.type ?? 'text'" [formControlName]="field.key" />
          }
        </mat-form-field>
      }
      <p role="alert">{{ error() }}</p>
      <a matButton routerLink="..">Cancel</a>
      <button matButton="filled">Save</button>
    </form>
  `,
})
export class RecordEditor implements OnInit {
  readonly resource = input.required<Resource>();
  readonly id = input<string>();
  readonly form = new FormRecord<FormControl>({});
  readonly error = signal('');
  private readonly http = inject(HttpClient);
  private readonly router = inject(Router);
  private readonly snackBar = inject(MatSnackBar);

  ngOnInit() {
    for (const { key } of this.resource().fields)
      this.form.addControl(key, new FormControl(null, Validators.required));
    if (this.id()) this.http.get<object>(this.url()).subscribe((record) => this.form.reset(record));
  }

  save() {
    if (this.form.invalid) return;
    this.http.request(this.id() ? 'PUT' : 'POST', this.url(), { body: this.form.value }).subscribe({
      next: () => {
        this.snackBar.open('Saved.', undefined, { duration: 3000 });
        void this.router.navigate([this.resource().many]);
      },
      error: ({ error }) => this.error.set(error.detail),
    });
  }

  private url() {
    return `/api/${this.resource().many}/${this.id() ?? ''}`;
  }
}
