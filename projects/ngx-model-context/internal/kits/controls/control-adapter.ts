import type { Injector } from '@angular/core';

/** Teaches the library one kind of widget. */
export interface ControlAdapter {
  /** A CSS selector for the element that the field is bound to. */
  readonly selector: string;
  /** Narrows the selector, for a directive that leaves no mark on its element. */
  matches?(control: ControlPart): boolean;
  /**
   * Describes the control as it is now, or gives `undefined` to leave its field out. It is called
   * often, so it must be quick and change nothing. A throw leaves the field out too.
   */
  read(control: BoundControl): ControlDescription | undefined;
  /** What a control with no form binding holds. Without this, it is its `checked` or `value`. */
  held?(control: ControlPart): unknown;
}

/** An element, with the component and the directives on it. */
export interface ControlPart {
  readonly element: HTMLElement;
  readonly injector: Injector;
  /** The component whose host it is. */
  readonly component: object | undefined;
  /**
   * An input's value, with a signal unwrapped: the component's by its name in templates, else the
   * property of that name on a directive or on a custom element.
   */
  input(name: string): unknown;
  /** Fires an output, found in the same way. A custom element gets a DOM event with `detail`. */
  emit(output: string, payload?: unknown): void;
  /** What the page calls it: its label or its input's, else the text in it. */
  label(): string;
}

/** The element that a field is bound to. */
export interface BoundControl extends ControlPart {
  /** Its `ControlValueAccessor`, or its Signal Forms `FormValueControl`. */
  readonly accessor: object | undefined;
  /** The other controls that are bound to the same field, this one included, as radios are. */
  readonly group: readonly ControlPart[];
  /** What the field holds now. */
  value(): unknown;
  /** Another element, such as an option inside this one. */
  part(element: Element): ControlPart;
}

/** One choice of a control. */
export interface ControlOption {
  /** What the model gets. */
  readonly value: unknown;
  readonly label: string;
  readonly disabled?: boolean;
  /** The heading that it stands under, which tells it from another of the same label. */
  readonly group?: string;
  /** Where `label` is a path through a tree: its last part, which agents may send if it is unique. */
  readonly ownLabel?: string;
  /** All that the page shows of it, such as a second line. It is asked only where labels are shared. */
  details?(): string;
}

/** What a person can enter in a control, and how. */
export interface ControlDescription {
  /**
   * To agents a date is `YYYY-MM-DD`, a time `HH:mm`, a datetime `YYYY-MM-DDTHH:mm` in the user's
   * zone, a month `YYYY-MM` and a color `#rrggbb`.
   */
  readonly kind:
    'text' | 'number' | 'boolean' | 'date' | 'time' | 'datetime' | 'month' | 'color' | 'choice';
  /** The choices, for the kind `choice`. */
  readonly options?: readonly ControlOption[];
  /** Its text may have line breaks. */
  readonly multiline?: boolean;
  /** It holds a list of values of its kind. */
  readonly multiple?: boolean;
  /** It holds a start and an end, which agents send as a list of two. */
  readonly range?: boolean;
  /** Limits that stop a person. A date's or a time's is a `Date`, or text as agents send it. */
  readonly min?: number | string | Date | null;
  readonly max?: number | string | Date | null;
  /** Counted from `min`. For a time it is in minutes. */
  readonly step?: number | null;
  readonly maxLength?: number | null;
  readonly maxItems?: number | null;
  /** Stands in for a label that the page does not give. */
  readonly label?: string;
  /** A person can empty it, as with a clear button. The model then holds `null`. */
  readonly clearable?: boolean;
  /** How text must be written, as in "the mask 99-99". It joins the field's description. */
  readonly format?: string;
  /** Adds a lock. It cannot lift one. */
  readonly locked?: boolean;
  /** Adds secrecy. It cannot lift it. */
  readonly secret?: boolean;
  /** `readonly` on its input stops only typing: a person still picks from its popup. */
  readonly readonlyStopsTyping?: boolean;
  /** What gets `focus` and `blur`. It defaults to the first focusable part; `null` is nothing. */
  readonly focusTarget?: HTMLElement | null;
  /** Whether an option's value and a model's value are the same choice. */
  compareWith?(option: unknown, value: unknown): boolean;
  /** Why a person could not enter this whole value, as in "is a day that cannot be chosen". */
  refuse?(json: unknown): string | undefined;
  /**
   * From what an agent sent, whole, to what the model holds. Choices arrive as their options'
   * values. Without it a date, a datetime or a month becomes a local `Date`, and all else stays.
   */
  toModel?(json: unknown): unknown;
  /** The way back. It is not called for `null` or `undefined`. */
  toJson?(value: unknown): unknown;
  /**
   * For a chooser whose options follow what is typed: types the text. The options are then read
   * again until one matches. It is called with `undefined` to end a search that found nothing.
   */
  search?(text: string | undefined): void;
  /** For a chooser that searches: text that finds no option at all stays as the value. */
  readonly keepsText?: boolean;
  /** For a chooser that searches: what it shows for a value that is held and is no option now. */
  labelOf?(value: unknown): string | undefined;
  /**
   * Enters a model value in the widget's own way, in place of a write to the form. It gives `false`
   * where the widget has no way to, as for emptying a set of radios: the form is then written.
   */
  enter?(value: unknown): void | false | Promise<void | false>;
  /** Runs after a write that changed the value, to fire the outputs that a person's would. */
  changed?(value: unknown): void;
}
