import { Component, Directive, signal, type Type } from '@angular/core';
import { FormControl, FormGroup, FormsModule, ReactiveFormsModule } from '@angular/forms';
import { form, FormField, FormRoot } from '@angular/forms/signals';
import { MatCheckboxModule } from '@angular/material/checkbox';
import { MatSelectModule } from '@angular/material/select';
import { FormTool, ReactiveFormTool } from 'ngx-model-context/forms';
import { ensure, type Scene, type Side, type Stage, time } from './stage';

let serial = 0;
/** How the next form is made. With no name, a form's directive does nothing. */
const next = { name: '', size: 0 };

@Directive()
abstract class Large {
  readonly name = next.name;
  readonly numbers = Array.from({ length: next.size }, (_, index) => index);
}

@Component({
  imports: [FormsModule, ReactiveFormTool],
  template: `<form [toolname]="name" tooldescription="Saves." toolWait="0">
    @for (row of rows; track row) {
      <div [ngModelGroup]="'row' + $index">
        <label>Name <input name="name" required [(ngModel)]="row.name" /></label>
        <label>Note <input name="note" [(ngModel)]="row.note" /></label>
        <label>Count <input name="qty" type="number" [(ngModel)]="row.qty" /></label>
      </div>
    }
  </form>`,
})
class NgModelRows extends Large {
  readonly rows = this.numbers.map(() => ({ name: '', note: '', qty: 0 }));
}

@Component({
  imports: [ReactiveFormsModule, ReactiveFormTool],
  template: `<form [formGroup]="form" [toolname]="name" tooldescription="Saves." toolWait="0">
    <select multiple formControlName="towns">
      @for (number of numbers; track number) {
        <option [ngValue]="number">Town {{ number }}</option>
      }
    </select>
  </form>`,
})
class ManyOptions extends Large {
  readonly form = new FormGroup({ towns: new FormControl<number[]>([]) });
}

@Component({
  imports: [FormRoot, FormField, FormTool],
  template: `<form [formRoot]="form" [toolname]="name" tooldescription="Saves.">
    <label>Note <input [formField]="form.note" /></label>
    <span id="left">{{ 200 - model().note.length }} left of {{ model().note }}</span>
    @for (row of form.rows; track row) {
      <label>Name <input [formField]="row.name" /></label>
    }
  </form>`,
})
class ByCounter extends Large {
  readonly model = signal({ note: '', rows: this.numbers.map(() => ({ name: '' })) });
  readonly form = form(this.model);
}

@Component({
  imports: [FormRoot, FormField, FormTool, MatSelectModule],
  template: `<form [formRoot]="form" [toolname]="name" tooldescription="Saves.">
    <label>Note <input [formField]="form.note" /></label>
    <mat-select [formField]="form.town">
      @for (number of numbers; track number) {
        <mat-option [value]="number">Town {{ number }}</mat-option>
      }
    </mat-select>
  </form>`,
})
class BySelect extends Large {
  readonly model = signal({ note: '', town: 0 });
  readonly form = form(this.model);
}

@Component({
  imports: [FormRoot, FormField, FormTool, MatCheckboxModule],
  template: `<form [formRoot]="form" [toolname]="name" tooldescription="Saves." toolWait="0">
    @for (number of numbers; track number) {
      <mat-checkbox [formField]="form['box' + number]">Box {{ number }}</mat-checkbox>
    }
  </form>`,
})
class Checkboxes extends Large {
  readonly all = (value: boolean): Record<string, boolean> =>
    Object.fromEntries(this.numbers.map((number) => [`box${number}`, value]));
  readonly model = signal(this.all(false));
  readonly form = form(this.model);
}

async function mount<T extends Large>(stage: Stage, type: Type<T>, size: number, isTool = true) {
  Object.assign(next, { name: isTool ? `large_${++serial}` : '', size });
  const ref = await stage.mount(type);
  const tools = await stage.service.getTools();
  ensure(tools.some(({ name }) => name === ref.instance.name) === isTool, tools.length);
  return ref;
}

export async function ngModelRows(stage: Stage, count: number): Promise<Scene> {
  const ref = await mount(stage, NgModelRows, count);
  const call = await stage.directCaller(ref.instance.name);
  const once = async (): Promise<void> => {
    const row = { name: `name ${++serial}`, note: `note ${serial}`, qty: serial };
    const answer = await call(
      Object.fromEntries(ref.instance.numbers.map((n) => [`row${n}`, row])),
    );
    ensure(answer.code === 'awaiting_user' && ref.instance.rows.at(-1)!.qty === serial, answer);
  };
  return { end: () => ref.destroy(), round: () => time(once) };
}

export async function manyCheckboxes(stage: Stage, count: number): Promise<Scene> {
  const ref = await mount(stage, Checkboxes, count);
  const { name, all, model } = ref.instance;
  const call = await stage.directCaller(name);
  const once = async (): Promise<void> => {
    const value = !model()['box0'];
    const answer = await call(all(value));
    ensure(answer.code === 'awaiting_user' && model()[`box${count - 1}`] === value, answer);
  };
  return { end: () => ref.destroy(), round: () => time(once) };
}

export async function manyLabels(stage: Stage, count: number): Promise<Scene> {
  const ref = await mount(stage, ManyOptions, count * 5);
  const call = await stage.directCaller(ref.instance.name);
  let turn = 0;
  const once = async (): Promise<void> => {
    const offset = turn++ % 5;
    const towns = Array.from({ length: count }, (_, index) => `Town ${index * 5 + offset}`);
    const answer = await call({ towns });
    const held = ref.instance.form.value.towns!;
    ensure(held.length === count && held[0] === offset, answer);
  };
  return { end: () => ref.destroy(), round: () => time(once) };
}

async function keystrokeIn(
  stage: Stage,
  type: Type<ByCounter | BySelect>,
  size: number,
  side: Side,
): Promise<Scene> {
  const ref = await mount(stage, type, size, side === 'library');
  const input: HTMLInputElement = ref.location.nativeElement.querySelector('input');
  const once = (): void => {
    input.value = `text ${++serial}`;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    stage.app.tick();
    ensure(ref.instance.model().note === input.value, input.value);
  };
  return { end: () => ref.destroy(), round: () => time(once, 20) };
}

export const keystrokeByCounter = (stage: Stage, side: Side) =>
  keystrokeIn(stage, ByCounter, 500, side);
export const keystrokeBySelect = (stage: Stage, side: Side) =>
  keystrokeIn(stage, BySelect, 5000, side);
