import type { SchemaObject } from 'ngx-model-context/internal';
import type { Labels } from '../../controls/labels';
import { type ShownOptions, shownOptions } from '../../controls/options';
import { inputsOf } from '../../controls/usability';
import type { Control, Hints, Rules } from '../../models/field';
import { isPlainObject } from '../../models/plain-field';
import { choiceType } from './choice-type';
import {
  type Datepicker,
  isMomentInput,
  isUtcMidnight,
  localDayType,
  momentType,
} from './date-types';
import { type Declared, declaredOptions, declaredRow } from './declared';
import { plainType, type ValueType } from './value-type';
import { wholeValueType } from './whole-value-type';

/** All that can tell a field's type. */
export interface Clues {
  /** The value, or an earlier one that showed a type, so that clearing a field changes no schema. */
  readonly sample: unknown;
  readonly wasNull: boolean;
  readonly controls: readonly Control[];
  readonly hints: Hints;
  readonly rules: Rules;
  readonly declared: Declared;
  readonly labels: Labels;
}

/** The type of a field that is one value, or `undefined` if it cannot be known. */
export function inferType(clues: Clues): ValueType | undefined {
  const { sample, declared, controls, hints } = clues;
  const isNullable = clues.wasNull || declared.isNullable;
  const isArray = Array.isArray(sample) || declared.schema.type === 'array';

  const shown = optionsOf(clues, isArray);
  if (shown) {
    const control = controls[0]?.accessor as { compareWith?: () => boolean } | undefined;
    return (
      shown.options &&
      choiceType(shown.options, {
        multiple: isArray || Boolean(shown.multiple),
        isFluid: typeof hints.options === 'function',
        isNullable,
        compareWith: control?.compareWith,
      })
    );
  }
  return (
    dateType(clues) ??
    (isArray || isPlainObject(sample) || declared.schema.type === 'object'
      ? wholeValueType(sample, declared)
      : scalarType(clues, isNullable))
  );
}

/** The one native input that a field is typed into. */
export function nativeInput(controls: readonly Control[]): HTMLInputElement | undefined {
  const inputs = controls[0] ? inputsOf(controls[0].element) : [];
  return inputs.length === 1 ? (inputs[0] as HTMLInputElement) : undefined;
}

function optionsOf(clues: Clues, isArray: boolean): ShownOptions | undefined {
  const { hints, controls, sample, declared, labels } = clues;
  if (hints.options) {
    const options = typeof hints.options === 'function' ? hints.options() : hints.options;
    return { options, multiple: controls[0]?.element.hasAttribute('multiple') };
  }
  const holdsText = sample === null || typeof sample === 'string';
  const options = declaredOptions(isArray ? declaredRow(declared) : declared);
  const shown = shownOptions(controls, holdsText, labels);
  return shown?.options || !options ? shown : { options };
}

function dateType({ sample, wasNull, controls, rules, declared }: Clues): ValueType | undefined {
  const [control] = controls;
  if (control?.accessor && control.element.closest('[data-mat-calendar]')) {
    return localDayType(control.accessor as Datepicker);
  }
  const input = nativeInput(controls);
  if (input && isMomentInput(input.type)) {
    // Angular's default accessor always writes text. Signal Forms follow the model.
    const followsModel = !(control.accessor && input === control.element);
    if (!followsModel || typeof sample === 'string') {
      return { ...momentType(input.type, 'string'), isNullable: wasNull };
    }
    const isNumber = typeof sample === 'number' || input.type === 'datetime-local';
    return momentType(input.type, isNumber ? 'number' : 'date');
  }
  const { format, type } = declared.schema;
  const hasDateLimit = [rules.min, rules.max].some((limit) => limit instanceof Date);
  if (
    sample instanceof Date ||
    (sample === null && (hasDateLimit || (format === 'date' && !type)))
  ) {
    return isUtcMidnight(sample) ? momentType('date', 'date') : localDayType();
  }
  return undefined;
}

function scalarType(
  { sample, controls, declared }: Clues,
  wasNull: boolean,
): ValueType | undefined {
  const input = nativeInput(controls);
  const isNative = Boolean(input) && input === controls[0].element;
  const ofControl = input && typeWritten(input, isNative && !controls[0].accessor);
  // Angular's number and checkbox accessors write their type whatever the model held.
  const isForced = isNative && controls[0].accessor && ofControl !== 'string';
  const ofValue = sample === null || sample === undefined || isForced ? undefined : typeof sample;
  const type = declared.schema.type ?? ofValue ?? ofControl;
  if (![type].flat().every((each) => SCALARS.includes(each!))) return undefined;

  const schema: SchemaObject = { type };
  const isNumber = type === 'number' || type === 'integer';
  if (isNumber && input?.type === 'range') {
    Object.assign(schema, { minimum: Number(input.min || 0), maximum: Number(input.max || 100) });
  }
  if (input?.type === 'color') schema['pattern'] = '^#[0-9a-fA-F]{6}$';
  const emptiesToNull = isNumber && isNative && input!.type !== 'range';
  return {
    ...plainType(schema, wasNull || emptiesToNull),
    objection: (json) =>
      isNative && input!.localName === 'input' && /[\r\n]/.test(String(json))
        ? 'must be one line'
        : undefined,
  };
}

const SCALARS = ['boolean', 'integer', 'number', 'string'];

/** What the input would write into a model that holds `null`. */
function typeWritten(input: HTMLInputElement, bySignalForms: boolean): string {
  if (input.matches('[type=checkbox], [role=checkbox], [role=switch]')) return 'boolean';
  const numeric = ['number', 'range', ...(bySignalForms ? ['text'] : [])];
  return numeric.includes(input.type) ? 'number' : 'string';
}
