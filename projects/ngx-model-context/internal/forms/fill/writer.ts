import { INPUT_EVENTS, questionOn, sendEvent } from 'ngx-model-context/internal/act';
import { sendEventsWith } from 'ngx-model-context/internal/kits/controls';
import { isPlainObject } from 'ngx-model-context/internal/util';
import type { Entry } from '../controls/control';
import { isSameValue } from '../journal/content';
import type { AgentEdit } from '../journal/edit';
import { linkReturned } from '../journal/link-returned';
import { latestOf } from '../journal/returned-rows';
import type { Field } from '../models/field';
import { changesSomething } from '../plan/check';
import { type Obstacle, refusal, type Resize, type Write } from '../plan/step';
import { allSlots, type ValueSlot } from '../survey/slot';
import { type Entering, enterValue, restoreField } from './enter-value';
import { type FillHooks, type FillTarget, watchUntil } from './fill-target';
import { RowPresser } from './press-for-row';
import { search } from './search';
import { slotAt } from './slot-at';

const NOT_TAKEN = 'was not taken by its control: ask the user to fill it';

export interface Written {
  readonly field: Field;
  /** Its entry in the journal. A value that was sent as it stood has none. */
  readonly write?: AgentEdit;
  /** What the model held just after the write. */
  readonly after?: unknown;
  /** It is what a search found, so it differs from the text that was sent and is still as asked. */
  readonly wasFound?: boolean;
  /** Whether other fields were written after it, which may have made the app reset it. */
  writtenWithOthers: boolean;
}

/** Carries out single steps, and tells the journal of each. */
export class Writer {
  /** By path, with the values that were sent as they stood. */
  readonly written = new Map<string, Written>();
  private readonly rowPresser: RowPresser;
  /** For each custom control with an inner form, what it held before the last write inside it. */
  private readonly outers = new Map<Field, unknown>();
  private presses = 0;

  constructor(
    private readonly target: FillTarget,
    private readonly hooks: FillHooks,
  ) {
    sendEventsWith(sendEvent);
    this.rowPresser = new RowPresser(target, hooks);
  }

  get progress(): number {
    return this.written.size + this.presses;
  }

  /** Enters one value and lets the app answer it. It gives the obstacle, if it met one. */
  async write(step: Write): Promise<Obstacle | undefined> {
    const { target, hooks } = this;
    const { slot, json } = step;
    if (!changesSomething(step)) return void target.inZone(() => this.confirm(step));
    // What the user has just typed may not have reached the model, and could then not be put back.
    const isUnheard = (): boolean => {
      const last = hooks.journal.standing(slot);
      return last?.author === 'user' && Boolean(last.isOpen) && !hooks.journal.hasChanged(slot);
    };
    if (!slot.control?.isImmediate && isUnheard()) {
      await watchUntil(target, hooks, () => !isUnheard(), { ms: target.clock.deadlines.debounce });
      if (hooks.signal.aborted || hooks.isUsers(slot.field)) return undefined;
    }

    const guarded = guardedControlOf(step);
    if (guarded) {
      await target.presses.requireConsent(guarded);
      if (hooks.signal.aborted || hooks.isUsers(slot.field)) return undefined;
    }

    const write = this.open(slot);
    const suggests = slot.control?.kind === 'text' && !slot.control.multiple && slot.control.search;
    const isSearch = Boolean(slot.type!.choices === 'searched' ? json !== null : suggests && json);
    const obstacle = await (isSearch ? this.writeFound(step) : this.writeEntry(step));
    if (obstacle) hooks.journal.takeBack((each) => each === write);
    // A control that debounces will still pass on what was typed.
    else if (hooks.signal.aborted && slot.control?.isIndirect) hooks.journal.leaveOpen(write);
    else this.note(step, write, isSearch);
    return obstacle;
  }

  /** Enters many values with no render between them. Only for steps that `canBatch`. */
  async writeAll(steps: readonly Write[]): Promise<void> {
    const { target, hooks } = this;
    const changes = steps.filter(changesSomething).map((step) => {
      const { field, path } = step.slot;
      const { json, value } = entryOf(step);
      return { step, field, path, write: this.open(step.slot), json, value };
    });
    const changing = new Set(changes.map(({ step }) => step));
    const unfinished: [Write, AgentEdit, Entering][] = [];
    const end = ([step, write, { finish }]: (typeof unfinished)[0]): void => {
      finish();
      this.note(step, write);
    };
    target.inZone(() => {
      const endBatch = target.beginBatch(changes.filter(({ step }) => isImmediate(step.slot)));
      try {
        for (const step of steps) if (!changing.has(step)) this.confirm(step);
        for (const { step, field, write, json, value } of changes) {
          if (field.isLocked() || hooks.signal.aborted) {
            hooks.journal.drop(write);
            continue;
          }
          const entering = enterValue(step.slot, { json, value }, target);
          if (isImmediate(step.slot)) end([step, write, entering]);
          else unfinished.push([step, write, entering]);
        }
      } finally {
        endBatch();
      }
    });
    if (!unfinished.length) return;

    await Promise.all(unfinished.map(([, , { pending }]) => pending));
    await target.update('reported');
    target.inZone(() => unfinished.forEach(end));
  }

  resize({ slot, path, length }: Resize): void {
    const { journal, start, usersSince } = this.hooks;
    const { field, rows, growth } = slot;
    const lost =
      length < rows.length ? [slot, ...rows.slice(length).flatMap((row) => allSlots(row))] : [];
    const write = journal.openForAgent(slot, {
      call: start,
      isUsers: () => lost.some((each) => journal.holdsUsers(each, usersSince)),
      putBack: () => {
        latestOf(field).resize(rows.length, () => removed.shift());
        linkReturned(rows.slice(length), latestOf(field));
      },
    });
    const removed = field.resize(length, () => growth!.newRow!());
    journal.close(slot, write);
    this.written.set(path, { field, write, writtenWithOthers: false });
  }

  async pressForRow(step: Resize): Promise<Obstacle | undefined> {
    const { slot, path, length } = step;
    const write = await this.rowPresser.press(step);
    if (typeof write === 'string') return refusal(path, 'not_writable', write);
    this.presses++;
    if ((write.content as unknown[]).length === length)
      this.written.set(path, { field: slot.field, write, writtenWithOthers: false });
    return undefined;
  }

  /** An inner form may pass its values on only after a debounce, and the form is judged by those. */
  async awaitInnerForms(): Promise<void> {
    const { target, hooks } = this;
    const haveHeard = (): boolean =>
      [...this.outers].every(([outer, before]) => !isSameValue(snapshot(outer.value()), before));
    if (!haveHeard())
      await watchUntil(target, hooks, haveHeard, { ms: target.clock.deadlines.debounce });
  }

  takeBack(path: string): void {
    const { write } = this.written.get(path) ?? {};
    this.written.delete(path);
    if (write) this.target.inZone(() => this.hooks.journal.takeBack((each) => each === write));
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
    if (!isImmediate(slot)) await target.update('reported');
    target.inZone(finish);
  }

  private async writeFound(step: Write): Promise<Obstacle | undefined> {
    const { path, json } = step;
    const { field, control } = step.slot;
    const before = field.value();
    const sent = [json].flat().filter((text) => text !== '') as string[];
    // What a list holds already stays, so that its handlers hear of no removal.
    // A chip may show less than its option did, and a search may leave out what is held.
    const isCalled = (value: unknown, text: string): boolean =>
      [(step.slot.type!.toJson([value]) as unknown[])[0], control!.labelOf?.(value)].includes(text);
    const held = control!.multiple && !control!.toModel && Array.isArray(before) ? before : [];
    const kept = held.filter((value) => sent.some((text) => isCalled(value, text)));
    const texts = sent.filter((text) => !kept.some((value) => isCalled(value, text)));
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
      if (this.hooks.isUsers(field) || this.hooks.signal.aborted) return undefined;
      if ('miss' in found) {
        return refusal(path, 'invalid_input', found.miss);
      }
      values.push(found.value);
      await pick(found.slot);
    }
    return undefined;
  }

  /** A custom control decides what the model hears of the typing, and when. */
  private async writeEntry(step: Write): Promise<Obstacle | undefined> {
    const { target, hooks } = this;
    const { field, control } = step.slot;
    // A custom control may change an object in place.
    const heard = (): unknown => (field.outer ? snapshot(field.outer.value()) : field.value());
    const before = heard();
    const shown = typedInput(step.slot)?.value;
    await this.enter(step.slot, entryOf(step));
    // "12.50" in place of "12.5" may leave both as they were.
    const isSameText = shown && control!.input!.value === shown;
    if (!(control?.isIndirect || field.outer) || isSameText) return undefined;

    const hasHeard = (): boolean => !isSameValue(heard(), before) || hooks.isUsers(field);
    const ms = target.clock.deadlines.debounce;
    const isTaken = (await watchUntil(target, hooks, hasHeard, { ms })) || hooks.signal.aborted;
    return isTaken ? undefined : refusal(step.path, 'not_writable', NOT_TAKEN);
  }

  private open(slot: ValueSlot): AgentEdit {
    const { target, hooks } = this;
    const { field } = slot;
    const input = typedInput(slot);
    const shown = input?.value;
    const outerValue = field.outer?.value();
    for (let depth = 1; depth < slot.path.length; depth++) {
      const outer = slotAt(target.root, slot.path.slice(0, depth))?.field.outer;
      if (outer) this.outers.set(outer, snapshot(outer.value()));
    }
    return hooks.journal.openForAgent(slot, {
      call: hooks.start,
      isUsers: ({ author, time }) => author === 'user' && time >= hooks.usersSince,
      putBack: (value, isQuiet) =>
        target.inZone(() => {
          if (field.outer && !slot.elements[0].isConnected) return field.outer.write(outerValue);
          // The control went with its row, if that was removed since.
          if (isQuiet || latestOf(field) !== field) return latestOf(field).write(value);
          if (!isSameValue(field.value(), value)) return restoreField(field, value, target);
          // The model has not heard of the typing, so it is the screen that must agree with it.
          if (input && input.value !== shown) INPUT_EVENTS.typeKeys(input, shown!);
          else if (slot.control?.isIndirect) field.write(value);
        }),
    });
  }

  private note({ slot, path }: Write, write: AgentEdit, wasFound = false): void {
    const { field } = slot;
    this.hooks.journal.close(slot, write);
    this.written.set(path, {
      field,
      write,
      after: field.value(),
      wasFound,
      writtenWithOthers: false,
    });
  }
}

/** Whether a write needs no wait of its own. */
export function canBatch(step: Write): boolean {
  const { control } = step.slot;
  return !control?.search && !control?.isIndirect && !guardedControlOf(step);
}

/** The checkbox or the choice that the write presses, if that has a `toolConfirm`. */
function guardedControlOf(step: Write): Element | undefined {
  const { control, elements, type } = step.slot;
  if (!type!.options && typeof step.json !== 'boolean') return undefined;
  const isChosen = ({ value }: { value: unknown }): boolean => value === entryOf(step).value;
  const element = elements[elements.length > 1 ? (control?.options?.findIndex(isChosen) ?? 0) : 0];
  return element && questionOn(element) ? element : undefined;
}

function snapshot(value: unknown): unknown {
  return isPlainObject(value) ? Object.values(value) : Array.isArray(value) ? [...value] : value;
}

function isImmediate({ control }: ValueSlot): boolean {
  return !control || Boolean(control.isImmediate);
}

/** The box in a custom control that a call types into. */
function typedInput({ control }: ValueSlot): HTMLInputElement | undefined {
  return control?.isIndirect && control.input?.type !== 'checkbox' ? control.input : undefined;
}

function entryOf({ slot, json, typed }: Write): Entry {
  const { type, field } = slot;
  const value =
    json === null ? (type!.empty ?? { value: null }).value : type!.toModel(json, field.value());
  return { json: typed ?? json, value };
}
