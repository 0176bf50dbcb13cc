import { Component, Directive, signal } from '@angular/core';
import { applyEach, form, FormField, FormRoot, required } from '@angular/forms/signals';
import { FormTool, toolField } from 'ngx-model-context/forms';

/** How the next form is made. */
export const next = { name: '', fields: 0, isBuiltIn: false };

@Directive()
export abstract class Fields {
  readonly name = next.name;
  readonly keys = Array.from({ length: next.fields }, (_, index) => `field${index}`);
  readonly model = signal<Record<string, string>>(
    Object.fromEntries(this.keys.map((key) => [key, ''])),
  );
  submits = 0;
  readonly form = form(this.model, (path) => this.keys.forEach((key) => required(path[key])), {
    submission: { action: async () => void this.submits++ },
    ...(next.isBuiltIn && { experimentalWebMcpTool: { name: this.name, description: 'Saves.' } }),
  });
}

@Component({
  imports: [FormRoot, FormField],
  template: `<form [formRoot]="form">
    @for (key of keys; track key) {
      <label>{{ key }} <input [formField]="form[key]" /></label>
    }
    <button>Save</button>
  </form>`,
})
export class PlainFields extends Fields {}

@Component({
  imports: [FormRoot, FormField, FormTool],
  template: `<form [formRoot]="form" [toolname]="name" tooldescription="Saves." toolautosubmit>
    @for (key of keys; track key) {
      <label>{{ key }} <input [formField]="form[key]" /></label>
    }
    <button>Save</button>
  </form>`,
})
export class ToolFields extends Fields {}

const newRow = (): { name: string; qty: number } => ({ name: '', qty: 1 });

@Component({
  imports: [FormRoot, FormField, FormTool],
  template: `<form [formRoot]="form" [toolname]="name" tooldescription="Saves." toolautosubmit>
    @for (row of form.rows; track row) {
      <label>Name <input [formField]="row.name" /></label>
      <label>Count <input type="number" [formField]="row.qty" /></label>
    }
    <button>Save</button>
  </form>`,
})
export class ToolRows {
  readonly name = next.name;
  readonly model = signal({ rows: Array.from({ length: next.fields }, newRow) });
  readonly form = form(
    this.model,
    ({ rows }) => {
      toolField(rows, { item: newRow });
      applyEach(rows, (row) => required(row.name));
    },
    { submission: { action: async () => undefined } },
  );
}
