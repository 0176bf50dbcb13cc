import {
  type BoundControl,
  type ControlAdapter,
  type ControlDescription,
  partOf,
} from 'ngx-model-context/internal/kits/controls';
import { omit } from 'ngx-model-context/internal/util';
import type { Binding, Field } from '../models/field';
import type { Control } from './control';
import { customLimits } from './own-rules';

const KINDS = ['text', 'number', 'boolean', 'date', 'time', 'datetime', 'month', 'color'];

/** A control as its adapter describes it, with the limits that any control can have of itself. */
export function adaptedControl(
  adapter: ControlAdapter,
  field: Field,
  bindings: readonly Binding[],
): Control | undefined {
  const description = adapter.read(boundControl(field, bindings));
  if (!description || !isSound(description)) return undefined;
  // With no form to write to, the app would not hear of a value.
  if (bindings[0].isUnbound && !description.enter && !description.changed) return undefined;

  const elements = bindings.map(({ element }) => element);
  const { enter, locked } = description;
  const rest = omit(description, 'enter', 'locked');
  const input = elements[0] instanceof HTMLInputElement ? elements[0] : undefined;
  const own = customLimits(elements[0], input);
  const isNumber = rest.kind === 'number';
  // `null` in a description says that there is no such limit.
  const or = <T>(said: T | undefined, found: T): T => (said === undefined ? found : said);
  return {
    ...rest,
    isDescribed: true,
    options: rest.options?.map((each) =>
      typeof each.label === 'string' ? each : { ...each, label: `${each.label ?? ''}` },
    ),
    elements,
    lock: locked ? 'disabled' : undefined,
    min: or(rest.min, isNumber ? own.min : undefined),
    max: or(rest.max, isNumber ? own.max : undefined),
    maxLength: count(or(rest.maxLength, own.maxLength)),
    maxItems: count(rest.maxItems),
    step: Number(rest.step) > 0 ? Number(rest.step) : undefined,
    entering:
      enter &&
      (({ value }) =>
        () =>
          enter.call(description, value)),
  };
}

function isSound({ kind, options }: ControlDescription): boolean {
  if (kind !== 'choice') return KINDS.includes(kind);
  return Array.isArray(options) && options.every(Boolean);
}

/** An input that was never set may hold `NaN`, and one that is set as an attribute holds text. */
function count(limit: unknown): number | undefined {
  const number = parseFloat(limit as string);
  return Number.isInteger(number) && number >= 0 ? number : undefined;
}

export function boundControl(
  field: Pick<Field, 'value'>,
  bindings: readonly Binding[],
): BoundControl {
  const [{ element, accessor }] = bindings;
  const part = partOf(element);
  return {
    element,
    injector: part.injector,
    component: part.component,
    accessor: accessor ?? part.component,
    group: bindings.map((binding) => partOf(binding.element)),
    input: part.input,
    emit: part.emit,
    label: part.label,
    value: () => field.value(),
    part: partOf,
  };
}
