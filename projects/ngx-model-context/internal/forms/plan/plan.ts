import type { Fit, Issue, Path, SchemaObject } from 'ngx-model-context/internal';
import { propertyPaths, whereKeyGoes } from 'ngx-model-context/internal/spellings';
import { isPlainObject } from 'ngx-model-context/internal/util';
import type { Choices } from '../survey/choices';
import { LEFT_OUT } from '../survey/left-out';
import { type GroupSlot, type ListSlot, type Slot, type ValueSlot } from '../survey/slot';
import type { ValueType } from '../survey/value-type';
import { holds } from './holds';
import { choicesCalled, isEmptyChoice, matchChoice, matchChoices } from './match-choice';
import { refusalFor } from './refusals';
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
    private readonly fit: Fit,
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
      const message =
        whereKeyGoes(key, value, propertyPaths(slot.schema ?? {})) ??
        `is not a field here. The fields are: ${keys.join(', ') || 'none'}`;
      if (value !== null || !mayCome) {
        const code = mayCome ? 'not_writable' : 'invalid_input';
        this.stop(
          [...path, key],
          code,
          mayCome ? refusalFor(LEFT_OUT.absent) : message,
          mayCome ? 'value' : 'nothing',
          mayCome ? 'any' : 'unseen',
        );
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
      this.stop(path, 'not_writable', message, 'nothing', 'unseen');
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
      const like = slot.rows[index] ?? growth!.sample;
      return (like && this.visit(like, row, [...path, index])) ?? row;
    });
    this.isSample = wasSample;
    return tidied;
  }

  private visitValue(slot: ValueSlot, sent: unknown, path: Path): unknown {
    const { type } = slot;
    const canBeEmptied = slot.access === 'open' && (type!.isNullable || Boolean(type!.empty));
    if (sent === null && !canBeEmptied) return undefined;
    if (slot.access !== 'open' || !type) return this.shut(slot, sent, path);
    if (asksToEmpty(type, sent)) {
      if (canBeEmptied) return this.visitValue(slot, null, path);
      // Models send "" for what they do not mean to set, too.
      if (!type.toJson(slot.field.value() ?? null)) return undefined;
      this.stop(
        path,
        'invalid_input',
        'cannot be emptied: send a value, or leave it out',
        'nothing',
      );
      return sent;
    }

    if (Array.isArray(sent) && this.isTooLong(sent, path)) return sent;

    const { value, issues } = this.read(type, sent, path);
    if (issues.length && isAbsent(sent) && type.schema.type !== 'string') return undefined;
    if (value !== sent && Array.isArray(value) && this.isTooLong(value, path)) return sent;
    // A value that stands already is not entered, so no limit of its control is in the way.
    const isJudged = !issues.length && value !== null;
    const objection = isJudged ? type.objection?.(value) : undefined;

    if (objection && (this.isSample || !holds(slot, value))) {
      // A picker's first day may follow another field, as a stay's end follows its start.
      const mayMove = slot.control?.isDescribed && !type.choices;
      this.stop(path, 'invalid_input', objection, mayMove ? 'value' : 'nothing');
    } else if (issues.length) {
      const isChoice = Boolean(type.options) && couldBeChoice(value, type.schema);
      const clearedBy = !isChoice ? 'nothing' : type.choices === 'changing' ? 'value' : 'switch';
      this.push(path, { code: 'invalid_input', issues, clearedBy, isChoice });
    } else {
      const { isSample } = this;
      const losesZero =
        typeof value === 'number' && !type.choices && /^\s*0\d+\s*$/.test(`${sent}`);
      const typed = losesZero ? `${sent}`.trim() : undefined;
      this.steps.push({ do: 'write', path: path.join('.'), slot, json: value, typed, isSample });
      return typed ?? value;
    }
    return value;
  }

  private read(type: ValueType, sent: unknown, path: Path): { value: unknown; issues: Issue[] } {
    if (sent === null) return { value: null, issues: [] };
    const { options, shape, schema } = type;
    if (!options) {
      const fitted = this.fit(shape, sent, path);
      return type.clean && !fitted.issues.length
        ? { ...fitted, value: type.clean(fitted.value) }
        : fitted;
    }
    // A list may have been sent as JSON text.
    const isJson = schema.items && typeof sent === 'string' && sent.trim().startsWith('[');
    const value = isJson ? this.fit(shape, sent, path).value : sent;
    const match = schema.items
      ? matchChoices(options, value)
      : matchChoice(options, this.asKey(options, value, path));
    if ('miss' in match) return { value, issues: [{ path: path.join('.'), message: match.miss }] };
    return { value: Array.isArray(match.found) ? match.found : match.found.key, issues: [] };
  }

  /** Text that is no label may spell a key that is a number or a boolean, as "yes" does. */
  private asKey(options: Choices, sent: unknown, path: Path): unknown {
    const type = typeof options.all[0]?.key;
    const isSpelt = ['number', 'boolean'].includes(type) && !choicesCalled(options, sent).length;
    return isSpelt ? this.fit({ type }, sent, path).value : sent;
  }

  private shut(slot: ValueSlot | ListSlot, sent: unknown, path: Path): unknown {
    const isForUser =
      slot.access === 'reserved' ||
      (slot.kind === 'value' && slot.access === 'unknown' && !this.isSample && slot.isShown);
    const { absent, hidden, unknown, rowless } = LEFT_OUT;
    const isMissing = [absent, hidden, unknown, rowless].some((each) => each === slot.leftOut);
    const clearedBy = isForUser ? 'nothing' : slot.leftOut === LEFT_OUT.loading ? 'time' : 'value';
    this.stop(
      path,
      'not_writable',
      refusalFor(slot.leftOut!),
      clearedBy,
      isMissing ? 'any' : undefined,
    );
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
    mayBeIn?: Obstacle['mayBeIn'],
  ): void {
    this.push(path, { code, clearedBy, mayBeIn, issues: [{ path: path.join('.'), message }] });
  }

  private push(path: Path, obstacle: Omit<Obstacle, 'do' | 'path' | 'isSample'>): void {
    this.steps.push({ do: 'stop', path: path.join('.'), isSample: this.isSample, ...obstacle });
  }
}

/** "" empties a number, a date or a choice. So does the label of a select's own empty option. */
function asksToEmpty({ schema, moment, options, choices }: ValueType, sent: unknown): boolean {
  if (typeof sent !== 'string' || schema.items) return false;
  if (options && isEmptyChoice(options, sent)) return true;
  return (
    !sent.trim() &&
    Boolean(moment ?? choices ?? ['number', 'integer'].includes(schema.type as string))
  );
}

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
