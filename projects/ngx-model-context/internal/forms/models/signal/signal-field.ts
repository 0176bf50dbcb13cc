import { type Signal, untracked, type WritableSignal } from '@angular/core';
import type { NG_VALUE_ACCESSOR, NgControl } from '@angular/forms';
import type {
  FieldState,
  FieldTree,
  FormFieldBinding,
  MetadataKey,
  submit,
} from '@angular/forms/signals';
import type { Binding, Field, FieldError, Flags, Hints, Rules } from '../field';
import { kindOfValue, plainField } from '../plain-field';
import { readsValues } from './reads-values';

/** What the directive imports on the engine's behalf. */
export interface SignalApi {
  readonly hints: MetadataKey<Signal<Hints[]>, Hints, Hints[]>;
  readonly responders: Set<(form: FieldTree<unknown>, value: unknown) => void>;
  readonly valueAccessor: typeof NG_VALUE_ACCESSOR;
  readonly NgControl: typeof NgControl;
  readonly submit: typeof submit;
}

/** What Angular has no public way to do, short of changing the value. */
interface Node {
  readonly submitState?: { readonly submissionErrors: WritableSignal<unknown[]> };
  markAsPristine?(): void;
  markAsUntouched?(): void;
}

const fields = new WeakMap<object, SignalField>();
const bindings = new WeakMap<FormFieldBinding, Binding>();

export function signalField(
  tree: FieldTree<unknown>,
  api: SignalApi,
  parent?: SignalField,
): SignalField {
  const field = fields.get(tree) ?? new SignalField(tree, api, parent);
  fields.set(tree, field);
  return field;
}

/** A node of a Signal Form. */
export class SignalField implements Field {
  readonly takesPlainRows = true;
  readonly asRow = plainField;
  readonly state: FieldState<unknown>;

  constructor(
    private readonly tree: FieldTree<unknown>,
    private readonly api: SignalApi,
    private readonly parent: SignalField | undefined,
  ) {
    this.state = tree();
  }

  kind(): ReturnType<Field['kind']> {
    const value = untracked(this.state.value);
    const kind = kindOfValue(value);
    // An entity may point back to one that holds it.
    return kind !== 'value' && this.parent?.isOrIsIn(value) ? 'value' : kind;
  }

  children(): [string, SignalField][] {
    if (this.kind() === 'value') return [];
    const tree = this.tree as unknown as Record<string, FieldTree<unknown>>;
    return untracked(() =>
      Object.keys(this.state.value() as object)
        // A key that holds `undefined` has no field, nor have the keys of a `compatForm` group.
        .filter((key) => tree[key])
        .map((key) => [key, signalField(tree[key], this.api, this)]),
    );
  }

  value(): unknown {
    return this.state.controlValue();
  }

  isLocked(): boolean {
    return this.state.disabled() || this.state.readonly() || this.state.hidden();
  }

  bindings(): Binding[] {
    return this.state.formFieldBindings().map((bound) => {
      const binding = bindings.get(bound) ?? this.toBinding(bound);
      bindings.set(bound, binding);
      return binding;
    });
  }

  hints(): Hints {
    return Object.assign({}, ...(this.state.metadata(this.api.hints)?.() ?? []));
  }

  rules(): Rules {
    const { state } = this;
    return {
      required: state.required(),
      min: state.min?.() as Rules['min'],
      max: state.max?.() as Rules['max'],
      minLength: state.minLength?.(),
      maxLength: state.maxLength?.(),
      patterns: state.pattern(),
      areComputed: [state.min, state.max, state.minLength, state.maxLength, state.pattern].some(
        readsValues,
      ),
    };
  }

  errors(deep: boolean): FieldError[] {
    const errors = deep && this.kind() !== 'value' ? this.state.errorSummary : this.state.errors;
    return errors().map((error) => ({
      kind: error.kind,
      message: error.message,
      // A control's own validator comes wrapped.
      details: 'context' in error ? error.context : error,
    }));
  }

  isPending(): boolean {
    return this.state.pending();
  }

  write(value: unknown): void {
    const { state } = this;
    // Parse errors and a server's errors would outlast a write that changes nothing.
    if (Object.is(value, state.value()) && state.errors().length) {
      state.reset(value);
      this.clearServerErrors();
    }
    this.enter(() => state.controlValue.set(value));
  }

  enter(work: () => void): void {
    work();
    // This also flushes a debounce.
    this.state.markAsTouched();
  }

  flags(): Flags {
    return { dirty: this.state.dirty(), touched: this.state.touched() };
  }

  touch({ dirty, touched }: Flags = { dirty: true, touched: true }): void {
    if (dirty) this.state.markAsDirty();
    if (touched && (this.bindings().length || this.kind() === 'value')) this.state.markAsTouched();
  }

  clearFlags(): void {
    (this.state as Node).markAsPristine?.();
    (this.state as Node).markAsUntouched?.();
    for (const [, child] of this.children()) child.clearFlags();
  }

  resize(length: number, newRow: () => unknown): unknown[] {
    const before = this.state.value() as unknown[];
    const rows = before.slice(0, length);
    while (rows.length < length) {
      // A row's identity is a symbol key, which a shared or spread template would repeat.
      const row = newRow();
      rows.push(row?.constructor === Object ? Object.fromEntries(Object.entries(row)) : row);
    }
    this.state.value.set(rows);
    this.state.markAsDirty();
    return before.slice(length);
  }

  rows(): unknown[] {
    return this.state.value() as unknown[];
  }

  setRows(rows: readonly unknown[]): void {
    this.state.value.set(rows);
  }

  clearServerErrors(): void {
    (this.state as Node).submitState?.submissionErrors.set([]);
  }

  private toBinding({ element, injector }: FormFieldBinding): Binding {
    const provided = injector.get(this.api.valueAccessor, null, { self: true });
    const accessor =
      provided?.at(-1) ?? injector.get(this.api.NgControl).valueAccessor ?? undefined;
    return { element, accessor, isNative: !accessor && element.matches('input, select, textarea') };
  }

  private isOrIsIn(value: unknown): boolean {
    return untracked(this.state.value) === value || Boolean(this.parent?.isOrIsIn(value));
  }
}
