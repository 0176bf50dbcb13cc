import type { ToolFieldHints } from '../api/hints';

/** One node of a form, whatever its kind. A field keeps its identity for as long as it lives. */
export interface Field {
  /** How the model holds it. A group or list that is bound to one control is still one value. */
  kind(): 'group' | 'list' | 'value';
  children(): [key: string, field: Field][];
  /** Keys that the app has named though the group does not have them now. */
  expectedKeys?(): string[];
  /** What the user sees in it, committed or not. */
  value(): unknown;
  /** Disabled, readonly or hidden in the form's state. */
  isLocked(): boolean;
  bindings(): readonly Binding[];
  hints(): Hints;
  rules(): Rules;
  /** Its own errors, or with `deep` also those of all in it. */
  errors(deep: boolean): FieldError[];
  isPending(): boolean;
  /** Sets and commits a value, dirty and touched. */
  write(value: unknown): void;
  /** Runs work on its control, and commits what that enters, whatever `updateOn` or `debounce` say. */
  enter(work: () => void): void;
  flags(): Flags;
  /** Marks it dirty and touched, or as given. A group is touched through its fields. */
  touch(flags?: Flags): void;
  /** Marks it, and all in it, as pristine and untouched. */
  clearFlags(): void;
  /** Cuts a list short, or adds rows from `newRow`. It gives the rows that it removed. */
  resize(length: number, newRow: () => unknown): unknown[];
  /** The model's own rows. Fields that only the page repeats have none. */
  rows?(): readonly unknown[];
  setRows?(rows: readonly unknown[]): void;
  /** Reads what `item` returned as a field that is in no form. */
  asRow(row: unknown): Field;
  /** For what is seen inside a custom control: the field that this control is bound to. */
  readonly outer?: Field;
  /** Whether a plain value can be a row, so that a list can grow without `item`. */
  readonly takesPlainRows: boolean;
}

export interface Flags {
  readonly dirty: boolean;
  readonly touched: boolean;
}

/** An element that is bound to a field. */
export interface Binding {
  readonly element: HTMLElement;
  /** Its `ControlValueAccessor`, if it has one. */
  readonly accessor: object | undefined;
  /** It is a native control that Angular itself reads and writes. */
  readonly isNative: boolean;
  /** No form reads or writes it: the app listens to its events. */
  readonly isUnbound?: boolean;
}

export interface Hints extends ToolFieldHints {
  readonly standardSchema?: object;
}

/** What a field's validators are known to ask. */
export interface Rules {
  required?: boolean;
  min?: number | Date;
  max?: number | Date;
  minLength?: number;
  maxLength?: number;
  patterns?: readonly RegExp[];
  email?: boolean;
  /** Whether the limits are known to follow other values, or known not to. */
  areComputed?: boolean;
}

export interface FieldError {
  /** The validator's name for it. */
  readonly kind: string;
  /** The app's own words. */
  readonly message?: string;
  /** What else it holds. That may include values, so only known limits are read from it. */
  readonly details: unknown;
}
