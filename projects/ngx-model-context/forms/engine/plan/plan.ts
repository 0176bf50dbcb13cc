import type { HandlerCall, Issue, Path, SchemaObject } from 'ngx-model-context/internal';
import { isPlainObject } from '../../models/plain-field';
import { type GroupSlot, type ListSlot, type Slot, type ValueSlot } from '../survey/slot';
import type { Obstacle, Step } from './step';

const MAX_ROWS = 1000;
const OBJECT = { type: 'object' };
const ARRAY = { type: 'array' };

/** Holds an input against the form as it is now. It writes nothing. */
export class Plan {
  readonly steps: Step[] = [];
  /** The input, tidied wherever the form could say how. */
  readonly input: unknown;
  private isSample = false;

  constructor(
    root: Slot,
    sent: unknown,
    private readonly fit: HandlerCall['fit'],
  ) {
    this.input = this.visit(root, sent, []);
  }

  private visit(slot: Slot, sent: unknown, path: Path): unknown {
    if (slot.kind === 'value') return this.visitValue(slot, sent, path);
    // Models send null for what they do not mean to set.
    if (sent === null || (path.length > 0 && isAbsent(sent))) return undefined;
    if (slot.kind === 'group') return this.visitGroup(slot, sent, path);
    return slot.access === 'open' ? this.visitList(slot, sent, path) : this.shut(slot, sent, path);
  }

  private visitGroup(slot: GroupSlot, sent: unknown, path: Path): unknown {
    const object = this.checked(OBJECT, sent, path);
    if (!isPlainObject(object)) return sent;
    const tidied = Object.entries(object).map(([key, value]) => {
      const child = slot.children.get(key);
      if (child) return [key, this.visit(child, value, [...path, key])];

      const mayCome = slot.laterKeys.has(key);
      const keys = [...slot.children].filter(([, each]) => each.schema).map(([name]) => name);
      const message = `is not a field here. The fields are: ${keys.join(', ') || 'none'}`;
      if (value !== null || !mayCome) {
        const code = mayCome ? 'not_writable' : 'invalid_input';
        this.stop([...path, key], code, mayCome ? CLOSED : message, mayCome ? 'value' : 'nothing');
      }
      return [key, value];
    });
    return Object.fromEntries(tidied.filter(([, value]) => value !== undefined));
  }

  private visitList(slot: ListSlot, sent: unknown, path: Path): unknown {
    const rows = this.checked(ARRAY, sent, path);
    if (!Array.isArray(rows) || this.isTooLong(rows, path)) return sent;

    const { growth, canShrink } = slot;
    const { length } = slot.rows;
    // A sample's own rows say nothing of how many a new row's list will have.
    if (rows.length > length ? !growth : rows.length < length && !canShrink && !this.isSample) {
      const change = rows.length > length ? 'added' : 'removed';
      const message = `has ${length} rows, and none can be ${change} by an agent: send ${length}`;
      this.stop(path, 'not_writable', message, 'nothing');
      return sent;
    }
    if (rows.length !== length) {
      const { isSample } = this;
      this.steps.push({ do: 'resize', path: path.join('.'), slot, length: rows.length, isSample });
    }

    const wasSample = this.isSample;
    const tidied = rows.map((row, index) => {
      if (isPlainObject(row) && !Object.keys(row).length) return row;
      this.isSample = wasSample || index >= length;
      return this.visit(slot.rows[index] ?? growth!.sample, row, [...path, index]) ?? row;
    });
    this.isSample = wasSample;
    return tidied;
  }

  private visitValue(slot: ValueSlot, sent: unknown, path: Path): unknown {
    const { type } = slot;
    if (sent === null && !(slot.access === 'open' && type!.isNullable)) return undefined;
    if (slot.access !== 'open' || !type) return this.shut(slot, sent, path);

    const { value, issues } = sent === null ? CLEARED : this.fit(type.shape, sent, path);
    if (issues.length && isAbsent(sent) && type.schema.type !== 'string') return undefined;
    if (Array.isArray(value) && this.isTooLong(value, path)) return sent;
    const objection = issues.length || value === null ? undefined : type.objection?.(value);

    if (objection) this.stop(path, 'invalid_input', objection, 'nothing');
    else if (issues.length) {
      const isChoice = Boolean(type.choices) && couldBeChoice(value, type.shape);
      const clearedBy = !isChoice ? 'nothing' : type.choices === 'fluid' ? 'value' : 'switch';
      this.push(path, { code: 'invalid_input', issues, clearedBy, isChoice });
    } else {
      const { isSample } = this;
      this.steps.push({ do: 'write', path: path.join('.'), slot, json: value, isSample });
    }
    return value;
  }

  private shut(slot: ValueSlot | ListSlot, sent: unknown, path: Path): unknown {
    const isForUser =
      slot.access === 'reserved' ||
      (slot.kind === 'value' && slot.access === 'unknown' && !this.isSample && slot.isShown);
    if (isForUser) this.stop(path, 'not_writable', 'only the user can fill this', 'nothing');
    else this.stop(path, 'not_writable', CLOSED, 'value');
    return sent;
  }

  private checked(shape: SchemaObject, sent: unknown, path: Path): unknown {
    const { value, issues } = this.fit(shape, sent, path);
    if (issues.length) this.push(path, { code: 'invalid_input', issues, clearedBy: 'nothing' });
    return value;
  }

  private isTooLong(rows: readonly unknown[], path: Path): boolean {
    const isTooLong = rows.length > MAX_ROWS;
    if (isTooLong) this.stop(path, 'too_large', 'must have at most 1,000 rows', 'nothing');
    return isTooLong;
  }

  private stop(
    path: Path,
    code: Obstacle['code'],
    message: string,
    clearedBy: Obstacle['clearedBy'],
  ): void {
    this.push(path, { code, clearedBy, issues: [{ path: path.join('.'), message }] });
  }

  private push(path: Path, obstacle: Omit<Obstacle, 'do' | 'path' | 'isSample'>): void {
    this.steps.push({ do: 'stop', path: path.join('.'), isSample: this.isSample, ...obstacle });
  }
}

const CLOSED = 'cannot be set now: the user could not edit it either';
const CLEARED: { value: null; issues: Issue[] } = { value: null, issues: [] };

function isAbsent(sent: unknown): boolean {
  return typeof sent === 'string' && /^\s*(null)?\s*$/i.test(sent);
}

/** Whether other choices could make the value fit, as they cannot an object in place of a string. */
function couldBeChoice(value: unknown, shape: SchemaObject): boolean {
  if (!shape.items) return typeof value !== 'object';
  return (
    Array.isArray(value) &&
    new Set(value).size === value.length &&
    value.every((item) => typeof item !== 'object')
  );
}
