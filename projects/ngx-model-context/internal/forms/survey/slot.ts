import type { Path, SchemaObject } from 'ngx-model-context/internal';
import type { Control } from '../controls/control';
import type { Field } from '../models/field';
import type { LeftOut } from './left-out';
import type { ValueType } from './value-type';

/** A field as an agent meets it, at one moment. */
export type Slot = ValueSlot | GroupSlot | ListSlot;

/**
 * - `open`: offered and writable.
 * - `closed`: locked or not shown, for now.
 * - `reserved`: a secret, or kept back by `expose: false`.
 * - `unknown`: its shape cannot be known.
 */
export type Access = 'open' | 'closed' | 'reserved' | 'unknown';

interface SlotBase {
  readonly field: Field;
  readonly path: Path;
  /** The elements of all its controls. */
  readonly elements: readonly HTMLElement[];
  /** How it stands in the tool's schema, if it does. */
  schema: SchemaObject | undefined;
  readonly isRequired: boolean;
  /** Why it is not offered, while it is not. */
  readonly leftOut?: LeftOut;
}

export interface ValueSlot extends SlotBase {
  readonly kind: 'value';
  readonly access: Access;
  /** Whether it has a control that the user could use. */
  readonly isShown: boolean;
  /** A secret that is not exposed. */
  readonly isSecret: boolean;
  readonly control: Control | undefined;
  readonly type: ValueType | undefined;
  /** One of its limits is a value that is not offered, so none may be named. */
  readonly hidesLimits?: boolean;
}

export interface GroupSlot extends SlotBase {
  readonly kind: 'group';
  readonly children: ReadonlyMap<string, Slot>;
  /** Keys that it lacks now, and has had or may get. */
  readonly laterKeys: ReadonlySet<string>;
}

/** The app's own buttons for one list. */
export interface ListButtons {
  readonly add: HTMLElement | undefined;
  /** By row. */
  readonly removes: readonly (HTMLElement | undefined)[];
}

export interface ListSlot extends SlotBase {
  readonly kind: 'list';
  readonly access: Access;
  readonly rows: readonly Slot[];
  /** Set when the list can grow. `sample` shows what a new row will be like. */
  readonly growth: { sample?: Slot; newRow?(): unknown; byItem: boolean } | undefined;
  readonly buttons?: ListButtons;
  readonly canShrink: boolean;
}

export function partsOf(slot: Slot): readonly Slot[] {
  if (slot.kind === 'value') return [];
  return slot.kind === 'list' ? slot.rows : [...slot.children.values()];
}

/** The slot and all in it, in the model's order. */
export function allSlots(slot: Slot, found: Slot[] = []): Slot[] {
  found.push(slot);
  for (const part of partsOf(slot)) allSlots(part, found);
  return found;
}

/** A path with `*` for any row. */
export function patternOf(path: Path): string {
  return path.map((key) => (typeof key === 'number' ? '*' : key)).join('.');
}

/** Whether an agent may write anything in it. */
export function isOffered(slot: Slot): boolean {
  return slot.kind === 'group' ? partsOf(slot).some(isOffered) : slot.access === 'open';
}

/** Whether an agent may write everything in it. */
export function isWhollyOpen(slot: Slot): boolean {
  return (slot.kind === 'group' || slot.access === 'open') && partsOf(slot).every(isWhollyOpen);
}
