import type { AbstractControl, FormArray } from '@angular/forms';
import type { Binding, Field, FieldError, Flags, Hints, Rules } from '../field';
import { childControls, isList } from './controls';
import type { ReactiveApi } from './probe-rules';
import { noteErrors, raisedErrors } from './raised-errors';
import { typedValue } from './typed-value';

/** What a field asks of its form. */
export interface ReactiveTree {
  /** For `options` on a list. */
  readonly api?: ReactiveApi;
  field(control: AbstractControl, path: readonly string[]): ReactiveField;
  bindingsOf(control: AbstractControl): readonly Binding[];
  rulesOf(control: AbstractControl): Rules;
  hints(): Readonly<Record<string, Hints>>;
}

/** A control of a reactive or template-driven form. */
export class ReactiveField implements Field {
  /** A row is a control with validators and subscriptions, which only the app can make. */
  readonly takesPlainRows = false;
  /** It changes when rows move. */
  path: readonly string[] = [];

  constructor(
    readonly control: AbstractControl,
    private readonly tree: ReactiveTree,
  ) {}

  kind(): ReturnType<Field['kind']> {
    if (isList(this.control)) return 'list';
    return 'controls' in this.control ? 'group' : 'value';
  }

  children(): [string, ReactiveField][] {
    return childControls(this.control).map(([key, control]) => [
      key,
      this.tree.field(control, [...this.path, key]),
    ]);
  }

  expectedKeys(): string[] {
    return this.hintsAlongPath().flatMap(([keys]) => keys.slice(this.path.length).slice(0, 1));
  }

  value(): unknown {
    return this.kind() === 'value'
      ? typedValue(this.control, this.bindings())
      : this.control.getRawValue();
  }

  isLocked(): boolean {
    return this.control.disabled;
  }

  bindings(): readonly Binding[] {
    return this.tree.bindingsOf(this.control);
  }

  hints(): Hints {
    const own = this.hintsAlongPath().filter(([keys]) => keys.length === this.path.length);
    return Object.assign({}, ...own.map(([, hints]) => hints));
  }

  rules(): Rules {
    return this.tree.rulesOf(this.control);
  }

  errors(deep: boolean): FieldError[] {
    const own = raisedErrors(this.control).map(([kind, details]) => {
      const message = details?.message ?? details;
      return { kind, details, message: typeof message === 'string' ? message : undefined };
    });
    return deep ? [...own, ...this.children().flatMap(([, child]) => child.errors(true))] : own;
  }

  isPending(): boolean {
    return this.control.pending;
  }

  write(value: unknown): void {
    const { control } = this;
    noteErrors(control);
    control.markAsDirty();
    // A `FormArray` with `options` is one value, and needs a control for each choice.
    if (isList(control)) {
      this.resize(
        (value as unknown[]).length,
        this.hints().item ?? (() => new this.tree.api!.FormControl()),
      );
    }
    control.setValue(value);
    control.markAsTouched();
  }

  enter(work: () => void): void {
    const { control } = this;
    noteErrors(control);
    // Under 'blur' or 'submit' the value would be pending, and no validator would judge it.
    const isLate = control.updateOn !== 'change';
    if (isLate) Object.defineProperty(control, 'updateOn', { value: 'change', configurable: true });
    try {
      work();
    } finally {
      if (isLate) Reflect.deleteProperty(control, 'updateOn');
    }
    control.markAsTouched();
  }

  flags(): Flags {
    return { dirty: this.control.dirty, touched: this.control.touched };
  }

  touch({ dirty, touched }: Flags = { dirty: true, touched: true }): void {
    if (dirty) this.control.markAsDirty();
    if (touched) this.control.markAsTouched();
  }

  clearFlags(): void {
    this.control.markAsPristine();
    this.control.markAsUntouched();
  }

  resize(length: number, newRow: () => unknown): unknown[] {
    const list = this.control as FormArray;
    const removed = list.controls.slice(length);
    list.markAsDirty();
    while (list.length > length) list.removeAt(-1, { emitEvent: list.length === length + 1 });
    if (list.length < length) {
      list.push(Array.from({ length: length - list.length }, newRow) as AbstractControl[]);
    }
    return removed;
  }

  rows(): unknown[] {
    return (this.control as FormArray).controls;
  }

  setRows(rows: readonly unknown[]): void {
    const list = this.control as FormArray;
    list.clear({ emitEvent: false });
    list.push(rows as AbstractControl[]);
  }

  asRow(row: unknown): Field {
    return this.tree.field(row as AbstractControl, [...this.path, '*']);
  }

  /** The hints for this field and for those under it. */
  private hintsAlongPath(): [keys: string[], hints: Hints][] {
    return Object.entries(this.tree.hints())
      .map(([path, hints]): [string[], Hints] => [path.split('.'), hints])
      .filter(([keys]) => this.path.every((key, index) => [key, '*'].includes(keys[index])));
  }
}
