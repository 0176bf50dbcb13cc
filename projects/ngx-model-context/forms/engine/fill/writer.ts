import type { Entry } from '../../controls/control';
import { typeKeys } from '../../controls/custom/keystrokes';
import type { Field } from '../../models/field';
import { changesSomething } from '../plan/check';
import { type Obstacle, refusal, type Resize, type Write } from '../plan/step';
import { latestOf, linkReturned } from '../returned-rows';
import { isSameValue } from '../same-value';
import type { ValueSlot } from '../survey/slot';
import { enterValue, restoreValue } from './enter-value';
import type { FillHooks, FillTarget, LedgerEntry } from './fill-target';
import { search } from './search';
import { waitFor } from './wait';

/** How long a custom control may hold back what was typed, as a debounce does. */
const HEAR_MS = 1000;
const NOT_TAKEN = 'was not taken by its control: ask the user to fill it';

export interface Written {
  readonly field: Field;
  /** What the model held just after the write. */
  readonly after?: unknown;
  /** It is what a search found, so it differs from the text that was sent and is still as asked. */
  readonly wasFound?: boolean;
  /** Whether other fields were written after it, which may have made the app reset it. */
  writtenWithOthers: boolean;
}

/** Carries out single steps, and keeps the account of what was written. */
export class Writer {
  /** By path, with the values that were sent as they stood. */
  readonly written = new Map<string, Written>();
  /** By path: what was changed. */
  readonly ledger = new Map<string, LedgerEntry>();

  constructor(
    private readonly target: FillTarget,
    private readonly hooks: FillHooks,
  ) {}

  /** Enters one value and lets the app answer it. It gives the obstacle, if it met one. */
  async write(step: Write): Promise<Obstacle | undefined> {
    const { slot, path, json } = step;
    if (!changesSomething(step)) return void this.target.inZone(() => this.confirm(step));
    if (slot.type!.choices === 'searched' && json !== null) return this.writeFound(step);

    const before = slot.field.value();
    const shown = slot.control?.input?.value;
    await this.enter(slot, entryOf(step));
    if (slot.control?.origin === 'wrapper' && !(await this.wasTaken(slot, before, shown))) {
      return refusal(path, 'not_writable', NOT_TAKEN);
    }
    return void this.note(step, before);
  }

  /** Enters many values with no render between them. Only for steps that `canBatch`. */
  writeAll(steps: readonly Write[]): void {
    const { target } = this;
    const changes = steps.filter(changesSomething).map((step) => {
      const { field, path } = step.slot;
      return { step, field, path, before: field.value(), ...entryOf(step) };
    });
    const changing = new Set(changes.map(({ step }) => step));
    const endBatch = target.model.beginBatch(changes);
    try {
      for (const step of steps) if (!changing.has(step)) this.confirm(step);
      for (const { step, field, before, json, value } of changes) {
        if (field.isLocked() || this.hooks.isOver()) continue;
        enterValue(step.slot, { json, value }, target).finish();
        this.note(step, before);
      }
    } finally {
      endBatch();
    }
  }

  resize({ slot, path, length }: Resize): void {
    const { field, rows, growth } = slot;
    const removed = field.resize(length, () => growth!.newRow());
    this.written.set(path, { field, writtenWithOthers: false });
    this.record(path, {
      field,
      elements: [],
      rowsBefore: rows.length,
      stillHolds: () => latestOf(field).children().length === length,
      takeBack: () => {
        latestOf(field).resize(rows.length, () => removed.shift());
        linkReturned(rows.slice(length), latestOf(field));
      },
    });
  }

  takeBack(path: string): void {
    this.target.inZone(() => this.ledger.get(path)?.takeBack());
    this.ledger.delete(path);
    this.written.delete(path);
  }

  /** The app would take a value that is sent as it stands for a change, and clear what depends on it. */
  private confirm({ slot: { field }, path }: Write): void {
    if (field.errors(false).length) field.write(field.value());
    else field.touch();
    this.written.set(path, { field, after: field.value(), writtenWithOthers: false });
  }

  private async enter(slot: ValueSlot, entry: Entry): Promise<void> {
    const { target } = this;
    const { pending, finish } = target.inZone(() => enterValue(slot, entry, target));
    await pending;
    // A widget's outputs, and what it does on blur, rest on its view having the new value.
    if (slot.control && slot.control.origin !== 'native') await target.update('observed');
    target.inZone(finish);
  }

  private async writeFound(step: Write): Promise<Obstacle | undefined> {
    const { path, json } = step;
    const { field, control } = step.slot;
    const before = field.value();
    const sent = [json].flat().filter((text) => text !== '') as string[];
    // What a list holds already stays, so that its handlers hear of no removal.
    const labelOf = (value: unknown): unknown => (step.slot.type!.toJson([value]) as unknown[])[0];
    const held = control!.multiple && !control!.toModel && Array.isArray(before) ? before : [];
    const kept = held.filter((value) => sent.includes(labelOf(value) as string));
    const texts = sent.filter((text) => !kept.some((value) => labelOf(value) === text));
    const values: unknown[] = [...kept];
    // Each is picked while it is shown, since the next search replaces the options.
    const pick = (slot: ValueSlot): Promise<void> => {
      const picked = control!.multiple ? [...values] : values[0];
      const value = picked === undefined ? null : slot.type!.toModel(picked, before);
      return this.enter(slot, { json, value });
    };
    if (!texts.length) await pick(step.slot);
    for (const text of texts) {
      const found = await search(step.slot, text, this.target, this.hooks);
      if (this.hooks.isUsers(field)) return undefined;
      if ('miss' in found) {
        if (values.length > kept.length)
          this.target.inZone(() => restoreValue(step.slot, before, this.target));
        return refusal(path, 'invalid_input', found.miss);
      }
      values.push(found.value);
      await pick(found.slot);
    }
    return void this.note(step, before, true);
  }

  /** If the model never hears of the typing, the screen is put back, so that the two agree. */
  private async wasTaken(
    { field, control }: ValueSlot,
    before: unknown,
    shown?: string,
  ): Promise<boolean> {
    const input = control!.input?.type === 'checkbox' ? undefined : control!.input;
    // "12.50" in place of "12.5" may leave both as they were.
    if (shown && input?.value === shown) return true;
    const hasHeard = (): boolean => !isSameValue(field.value(), before);
    if (await waitFor(hasHeard, (ms) => ms < HEAR_MS, this.target, this.hooks)) return true;
    this.target.inZone(() => (input ? typeKeys(input, shown!) : field.write(before)));
    return false;
  }

  private note({ slot, path }: Write, before: unknown, wasFound = false): void {
    const { field, elements } = slot;
    const after = field.value();
    this.written.set(path, { field, after, wasFound, writtenWithOthers: false });
    this.record(path, {
      field,
      elements,
      stillHolds: () => isSameValue(latestOf(field).value(), after),
      // The control went with its row, if that was removed since.
      takeBack: () =>
        latestOf(field) === field
          ? restoreValue(slot, before, this.target)
          : latestOf(field).write(before),
    });
  }

  /** A field that is written twice goes back to what it held before the first time. */
  private record(path: string, entry: LedgerEntry): void {
    const first = this.ledger.get(path);
    this.ledger.set(
      path,
      first?.field === entry.field ? { ...entry, takeBack: first.takeBack } : entry,
    );
  }
}

/** Whether a write needs neither a render nor a wait of its own. */
export function canBatch({ slot: { control } }: Write): boolean {
  return !control || control.origin === 'native';
}

function entryOf({ slot, json }: Write): Entry {
  return { json, value: json === null ? null : slot.type!.toModel(json, slot.field.value()) };
}
