import { omit } from 'ngx-model-context/internal/page';
import type { BoundControl, ControlAdapter } from '../api/control-adapter';
import type { Binding, Field } from '../models/field';
import type { Control } from './control';
import { customLimits } from './own-rules';
import { partOf } from './parts';

/** A control as its adapter describes it, with the limits that any control can have of itself. */
export function adaptedControl(
  adapter: ControlAdapter,
  field: Field,
  bindings: readonly Binding[],
): Control | undefined {
  const description = adapter.read(boundControl(field, bindings));
  if (!description || (description.kind === 'choice' && !description.options)) return undefined;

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
    elements,
    lock: locked ? 'disabled' : undefined,
    min: or(rest.min, isNumber ? own.min : undefined),
    max: or(rest.max, isNumber ? own.max : undefined),
    maxLength: or(rest.maxLength, own.maxLength),
    entering:
      enter &&
      (({ value }) =>
        () =>
          enter.call(description, value)),
  };
}

function boundControl(field: Field, bindings: readonly Binding[]): BoundControl {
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
