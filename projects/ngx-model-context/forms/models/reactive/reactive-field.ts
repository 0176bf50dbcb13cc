import { type AbstractControl, FormArray, FormControl, FormGroup } from '@angular/forms';
import type { Control, Field, FieldError, Hints, Rules, TypeInto } from '../field';
import { probeRules } from './probe-rules';
import { isNative, typedValue } from './typed-value';

/** What a field asks of its form. */
export interface ReactiveTree {
  field(control: AbstractControl, path: readonly string[]): ReactiveField;
  controlsOf(control: AbstractControl): readonly Control[];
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
    if (this.control instanceof FormArray) return 'list';
    return this.control instanceof FormGroup ? 'group' : 'value';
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
      ? typedValue(this.control, this.controls())
      : this.control.getRawValue();
  }

  isLocked(): boolean {
    return this.control.disabled;
  }

  controls(): readonly Control[] {
    return this.tree.controlsOf(this.control);
  }

  hints(): Hints {
    const own = this.hintsAlongPath().filter(([keys]) => keys.length === this.path.length);
    return Object.assign({}, ...own.map(([, hints]) => hints));
  }

  rules(): Rules {
    return probeRules(this.control, this.controls()[0]?.element);
  }

  errors(deep: boolean): FieldError[] {
    const own = Object.entries(this.control.errors ?? {}).map(([kind, details]) => {
      const message = details?.message ?? details;
      return { kind, details, message: typeof message === 'string' ? message : undefined };
    });
    return deep ? [...own, ...this.children().flatMap(([, child]) => child.errors(true))] : own;
  }

  isPending(): boolean {
    return this.control.pending;
  }

  write(value: unknown, typeInto?: TypeInto): void {
    const { control } = this;
    control.markAsDirty();
    // A `FormArray` with `options` is one value, and needs a control for each choice.
    if (control instanceof FormArray) {
      this.resize((value as unknown[]).length, this.hints().item ?? (() => new FormControl()));
    }
    // Typing commits the value where `updateOn` is 'change'. Elsewhere it would commit it twice.
    let isCommitted = false;
    const commits = control.valueChanges.subscribe(() => (isCommitted = true));
    if (control.updateOn === 'change') typeInto?.(this.controls().filter(isNative), value);
    commits.unsubscribe();
    if (!isCommitted) control.setValue(value);
    control.markAsTouched();
  }

  touch(): void {
    this.control.markAsDirty();
    this.control.markAsTouched();
  }

  resize(length: number, newRow: () => unknown): void {
    const list = this.control as FormArray;
    list.markAsDirty();
    while (list.length > length) list.removeAt(-1, { emitEvent: list.length === length + 1 });
    if (list.length < length) {
      list.push(Array.from({ length: length - list.length }, newRow) as AbstractControl[]);
    }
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

export function childControls(control: AbstractControl): [string, AbstractControl][] {
  const isParent = control instanceof FormGroup || control instanceof FormArray;
  return isParent ? Object.entries(control.controls) : [];
}
