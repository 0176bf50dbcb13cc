import type { Control } from '../controls/control';
import type { Rules } from '../models/field';
import { momentText } from './date-types';
import type { ValueType } from './value-type';

type Bound = number | string | undefined;

/** What the validators and the control ask together. A moment's bounds are text as agents send it. */
export interface Limits extends Omit<Rules, 'min' | 'max'> {
  min?: Bound;
  max?: Bound;
  step?: number;
}

export function tightest(type: ValueType, control: Control | undefined, rules: Rules): Limits {
  const [own, ruled] = [limitsOf(type, control ?? {}), limitsOf(type, rules)];
  const both = <T extends Bound>(a: T, b: T): NonNullable<T>[] =>
    [a, b]
      .filter((each) => each !== undefined)
      .sort((x, y) => (x! < y! ? -1 : 1)) as NonNullable<T>[];
  const length = type.schema.type === 'array' ? control?.maxItems : control?.maxLength;
  return {
    ...rules,
    min: both(own.min, ruled.min).at(-1),
    max: both(own.max, ruled.max)[0],
    maxLength: both(length ?? undefined, rules.maxLength)[0],
    step: type.choices ? undefined : (control?.step ?? undefined),
  };
}

/** Has a type refuse what its control would not let a person enter. */
export function withLimits(
  type: ValueType,
  control: Control | undefined,
  rules: Rules,
  isUnnamed: boolean,
): ValueType {
  if (!control) return type;
  const own = limitsOf(type, control);
  const { step, maxLength, maxItems } = control;
  // Where the value reaches the model as it is, a validator with the same limit is the judge.
  const passesOn = control.isImmediate ? control.input?.type !== 'range' : !control.entering;
  const ruled: Limits = passesOn ? { ...limitsOf(type, rules), maxLength: rules.maxLength } : {};

  const past = (value: unknown): string | undefined => {
    const isComparable = typeof value === (type.moment ? 'string' : 'number') && value !== '';
    const [low, high] = type.moment ? ['or later', 'or earlier'] : ['', ''];
    const at = value as number;
    if (
      isComparable &&
      own.min !== undefined &&
      own.min !== ruled.min &&
      at < (own.min as number)
    ) {
      return isUnnamed
        ? 'is too low'
        : `must be ${low ? `${own.min} ${low}` : `at least ${own.min}`}`;
    }
    if (
      isComparable &&
      own.max !== undefined &&
      own.max !== ruled.max &&
      at > (own.max as number)
    ) {
      return isUnnamed
        ? 'is too high'
        : `must be ${high ? `${own.max} ${high}` : `at most ${own.max}`}`;
    }
    if (isComparable && step && !isOnStep(amount(at) - amount(own.min ?? 0), step)) {
      return `must be ${stepText(type, step, isUnnamed ? undefined : own.min)}`;
    }
    const isLong =
      typeof value === 'string' && !type.moment && value.length > (maxLength ?? Infinity);
    return isLong && maxLength !== ruled.maxLength
      ? `must have at most ${maxLength} characters`
      : undefined;
  };
  return {
    ...type,
    objection: (json) =>
      type.objection?.(json) ??
      (Array.isArray(json) && json.length > (maxItems ?? Infinity)
        ? `must have at most ${maxItems} items`
        : undefined) ??
      (type.choices ? undefined : [json].flat().map(past).find(Boolean)) ??
      control.refuse?.(json),
  };
}

/** What JSON Schema has no keyword for, in words. */
export function limitNotes(type: ValueType, { min, max, step }: Limits): (string | undefined)[] {
  const inKeywords = !type.moment && type.schema.type !== 'array';
  const [later, earlier] = type.moment ? ['later', 'earlier'] : ['more', 'less'];
  const range =
    min !== undefined && max !== undefined
      ? `From ${min} to ${max}.`
      : min !== undefined
        ? `${min} or ${later}.`
        : max !== undefined
          ? `${max} or ${earlier}.`
          : undefined;
  const isMultiple = inKeywords && Number.isInteger(step) && Number(min ?? 0) % step! === 0;
  return [
    inKeywords ? undefined : range,
    step && !isMultiple ? `It goes ${stepText(type, step, min)}.` : undefined,
  ];
}

function limitsOf({ moment, choices }: ValueType, limits: Pick<Control, 'min' | 'max'>): Limits {
  const read = (limit: Control['min']): Bound => {
    if (choices || limit === null || limit === undefined) return undefined;
    if (moment) return momentText(moment, limit);
    return Number.isFinite(limit) ? (limit as number) : undefined;
  };
  return { min: read(limits.min), max: read(limits.max) };
}

function stepText({ moment }: ValueType, step: number, min: Bound): string {
  return `in steps of ${step}${moment ? ' minutes' : ''}${min === undefined ? '' : ` from ${min}`}`;
}

/** A number, or a time's minutes. */
function amount(value: number | string): number {
  const [hours, minutes] = String(value).split(':').map(Number);
  return minutes === undefined ? hours : hours * 60 + minutes;
}

function isOnStep(distance: number, step: number): boolean {
  return Number.isNaN(distance) || Math.abs(distance / step - Math.round(distance / step)) < 1e-7;
}
