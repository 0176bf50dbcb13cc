import type { SchemaObject } from 'ngx-model-context/internal';
import { isPlainObject } from 'ngx-model-context/internal/util';
import type { Control } from '../controls/control';
import type { Hints, Rules } from '../models/field';
import { choiceType } from './choice-type';
import { Choices } from './choices';
import { isMomentInput, isUtcMidnight, localType, momentType } from './date-types';
import { type Declared, declaredOptions, declaredRow } from './declared';
import { describedType } from './described-type';
import type { Memory } from './memory';
import { searchedType } from './searched-type';
import { COLOUR, plainType, textShape, type ValueType } from './value-type';
import { wholeValueType } from './whole-value-type';

/** All that can tell a field's type. */
export interface Clues {
  readonly control: Control | undefined;
  /** Its `sample` is the last value that showed a type, so that clearing a field changes no schema. */
  readonly memory: Memory;
  readonly hints: Hints;
  readonly rules: Rules;
  readonly declared: Declared;
  readonly isExposed: boolean;
}

const SCALARS = ['boolean', 'integer', 'number', 'string'];

/** The type of a field that is one value, or `undefined` if it cannot be known. */
export function inferType(clues: Clues): ValueType | undefined {
  const { control, memory, declared, hints, isExposed } = clues;
  const { sample = null } = memory;
  const isNullable = Boolean(memory.wasNull || control?.clearable) || declared.isNullable;
  const isArray = Array.isArray(sample) || declared.schema.type === 'array';

  const choices = anyChoiceType(clues, isArray, isNullable);
  if (choices) return choices;
  if (control?.isDescribed) return describedType(control, isNullable);
  // That a chooser's model holds text does not say which text the user can choose.
  if (control?.hidesChoices && !hints.schema && !isExposed) return undefined;
  return (
    dateType(clues) ??
    (isArray || isPlainObject(sample) || declared.schema.type === 'object'
      ? wholeValueType(sample, declared)
      : scalarType(clues, isNullable))
  );
}

function anyChoiceType(clues: Clues, isArray: boolean, isNullable: boolean): ValueType | undefined {
  const { control, memory, hints, declared } = clues;
  const hinted = typeof hints.options === 'function' ? hints.options() : hints.options;
  const own = hinted ? undefined : control?.options;
  const traits = {
    // An adapter knows better than the model, which may hold a list for a single choice.
    multiple: Boolean(control?.multiple) || (isArray && !(own && control!.isDescribed)),
    isChanging: typeof hints.options === 'function',
    isNullable,
    ...(own && { toModel: control!.toModel, toJson: control!.toJson }),
  };
  if (own && control!.search) return searchedType(control!, memory, traits);
  const options = hinted ?? own ?? declaredOptions(isArray ? declaredRow(declared) : declared);
  return options && choiceType(new Choices(options, control?.compareWith), traits);
}

function dateType({ control, memory, rules, declared }: Clues): ValueType | undefined {
  const { sample = null, wasNull = false } = memory;
  const input = control?.input;
  if (input && isMomentInput(input.type)) {
    const isText = typeof sample === 'string' || (control.isIndirect && sample === null);
    if (control.givesText || isText)
      return {
        ...momentType(input.type, 'string'),
        isNullable: wasNull,
        ...(wasNull && { empty: undefined }),
      };
    const isNumber = typeof sample === 'number' || input.type === 'datetime-local';
    return momentType(input.type, isNumber ? 'number' : 'date');
  }
  const { format, type } = declared.schema;
  const hasDateLimit = [rules.min, rules.max].some((limit) => limit instanceof Date);
  const isDate =
    sample instanceof Date ||
    (sample === null && (hasDateLimit || (/^date(-time)?$/.test(format as string) && !type)));
  if (!isDate) return undefined;
  if (format === 'date-time') return localType('datetime-local');
  return isUtcMidnight(sample) ? momentType('date', 'date') : localType('date');
}

function scalarType({ control, memory, declared }: Clues, wasNull: boolean): ValueType | undefined {
  const input = control?.input;
  const isTyped = Boolean(control?.isIndirect);
  const isNumeric = ['number', 'range'].includes(input?.type as string);
  // A wrapper is offered as what its input takes, whatever it then makes of that.
  const ofControl = control?.kind ?? (isTyped && isNumeric ? 'number' : undefined);
  const isUnsampled = memory.sample === undefined || (isTyped && memory.beganNull);
  const ofValue = isUnsampled ? undefined : typeof memory.sample;
  // Signal Forms make a number of what is typed into a field that holds `null`.
  const givesNumber = isNumeric || (!isTyped && !control?.givesText && input?.type === 'text');
  const type =
    declared.schema.type ?? ofControl ?? ofValue ?? (input && (givesNumber ? 'number' : 'string'));
  if (![type].flat().every((each) => SCALARS.includes(each!))) return undefined;

  const schema: SchemaObject = { type };
  if (input?.type === 'color') schema['pattern'] = '^#[0-9a-fA-F]{6}$';
  const isNumber = type === 'number' || type === 'integer';
  const isBox = Boolean(input) && !['range', 'checkbox'].includes(input!.type);
  const base = plainType(schema, wasNull || (isNumber && isBox));
  const textual = input?.type === 'color' ? COLOUR : textShape(input?.localName === 'input');
  return {
    ...base,
    shape: type === 'string' && input ? textual : schema,
    objection: (json) => (isNumeric && Number.isNaN(Number(json)) ? 'must be a number' : undefined),
    // A text input gives text where the model held a number, and a mask may do the reverse.
    toJson: (value) => {
      if (isNumber && typeof value === 'string' && value.trim() && !isNaN(Number(value)))
        return Number(value);
      return type === 'string' && typeof value === 'number' ? String(value) : base.toJson(value);
    },
  };
}
