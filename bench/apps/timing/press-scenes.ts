import { Component, signal } from '@angular/core';
import { FormArray, FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { ReactiveFormTool } from 'ngx-model-context/forms';
import { ensure, type Scene, type Stage, time } from './stage';

let serial = 0;
/** How the next form is made. */
const next = { name: '', size: 0 };

@Component({
  imports: [ReactiveFormsModule, ReactiveFormTool],
  template: `<form [formGroup]="form" [toolname]="name" tooldescription="Saves." toolWait="0">
    <div role="tablist">
      @for (key of keys; track key) {
        <button
          type="button"
          role="tab"
          [attr.aria-controls]="name + key"
          [attr.aria-selected]="open() === key"
          (click)="open.set(key)"
        >
          {{ key }}
        </button>
      }
    </div>
    @for (key of keys; track key) {
      <div role="tabpanel" [id]="name + key" [hidden]="open() !== key">
        <label>Name <input [formControlName]="key" /></label>
      </div>
    }
  </form>`,
})
class Tabs {
  readonly name = next.name;
  readonly keys = Array.from({ length: next.size }, (_, index) => `tab${index}`);
  readonly open = signal(this.keys[0]);
  readonly form = new FormGroup(
    Object.fromEntries(this.keys.map((key) => [key, new FormControl('')])),
  );
}

const newLine = () => new FormGroup({ dish: new FormControl(''), qty: new FormControl(1) });

@Component({
  imports: [ReactiveFormsModule, ReactiveFormTool],
  template: `<form [formGroup]="form" [toolname]="name" tooldescription="Saves." toolWait="0">
    @for (line of lines.controls; track line) {
      <div [formGroup]="line">
        <label>Dish <input formControlName="dish" /></label>
        <label>Count <input type="number" formControlName="qty" /></label>
        <button type="button" toolRemove (click)="lines.removeAt($index)">Remove</button>
      </div>
    }
    <button type="button" toolAdd="lines" (click)="lines.push(newLine())">Add</button>
  </form>`,
})
class AddedRows {
  readonly name = next.name;
  readonly newLine = newLine;
  readonly lines = new FormArray<ReturnType<typeof newLine>>([]);
  readonly form = new FormGroup({ lines: this.lines });
}

export async function manyTabs(stage: Stage, count: number): Promise<Scene> {
  Object.assign(next, { name: `tabs_${++serial}`, size: count });
  const ref = await stage.mount(Tabs);
  const { name, keys, form } = ref.instance;
  const call = await stage.directCaller(name);
  const once = async (): Promise<void> => {
    const text = `text ${++serial}`;
    const answer = await call(Object.fromEntries(keys.map((key) => [key, text])));
    const isFilled = Object.values(form.value).every((value) => value === text);
    ensure(answer.code === 'awaiting_user' && isFilled, answer);
  };
  return { end: () => ref.destroy(), round: () => time(once) };
}

/** Each round starts from an empty list, on a page that holds no other's rows. */
export async function addedRows(stage: Stage, count: number): Promise<Scene> {
  Object.assign(next, { name: `lines_${++serial}`, size: count });
  const ref = await stage.mount(AddedRows);
  const { name, lines } = ref.instance;
  const call = await stage.directCaller(name);
  const once = async (): Promise<void> => {
    const line = { dish: `dish ${++serial}`, qty: serial };
    const answer = await call({ lines: Array.from({ length: count }, () => line) });
    ensure(answer.code === 'awaiting_user' && lines.value[count - 1].qty === serial, answer);
  };
  const round = async (): Promise<number> => {
    const took = await time(once);
    lines.clear();
    ref.changeDetectorRef.markForCheck();
    stage.app.tick();
    return took;
  };
  return { end: () => ref.destroy(), round };
}
