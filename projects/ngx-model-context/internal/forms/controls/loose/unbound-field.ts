import { partOf, send } from 'ngx-model-context/internal/kits/controls';
import type { Binding, Field, FieldError, Rules } from '../../models/field';
import { plainField } from '../../models/plain-field';
import { boundControl } from '../adapted-control';
import type { ControlContext } from '../control';
import { findAdapter } from '../find-adapter';
import type { Found } from './find-controls';

/** The parts of a field that differ with what holds its value. */
type Holder = Pick<Field, 'value' | 'write'> & Partial<Field>;

let hasLooked: boolean | undefined;

/** A field whose value is in a native control, in a kit's widget or in a Signal Form of its own. */
export function unboundField(
  found: () => readonly Found[],
  context: ControlContext,
  isStrict: boolean,
): Field {
  const [{ state, isNative }] = found();
  const holder = state
    ? inSignalForm(state)
    : isNative
      ? inDom(found, context)
      : inWidget(found()[0], context);
  const outline = (): string =>
    JSON.stringify(holder.value(), (key, value) => (key && Object(value) === value) || value);
  const first = wasTypedIn(found()[0].element) ? undefined : outline();
  const field: Field = {
    ...plainField(null),
    bindings: found,
    enter: (work) => work(),
    flags: () => ({ dirty: outline() !== first, touched: false }),
    touch: () => undefined,
    clearFlags: () => undefined,
    ...holder,
  };
  const { errors, rules } = field;
  return Object.assign(field, {
    errors: (deep: boolean) => (isStrict || field.flags().dirty ? errors(deep) : []),
    rules: () => ({ ...rules(), ...(!isStrict && { required: false }) }),
  });
}

/** Whether the user got to it before this code did. The browser marks a box that was edited and left. */
function wasTypedIn(element: HTMLElement): boolean {
  if (hasLooked === undefined) queueMicrotask(() => (hasLooked = true));
  hasLooked ??= false;
  // jsdom, where apps' unit tests run, has no user.
  if (hasLooked || !navigator.userActivation?.hasBeenActive) return false;
  const mayBeTyping = element.matches(':focus') && document.queryCommandEnabled('undo');
  return mayBeTyping || element.matches(':user-valid, :user-invalid');
}

function inSignalForm(state: NonNullable<Found['state']>): Holder {
  const enter = (work: () => void): void => (work(), state().markAsTouched());
  return {
    enter,
    value: () => state().controlValue(),
    write: (value) => enter(() => state().controlValue.set(value)),
    isLocked: () => state().disabled() || state().readonly() || state().hidden(),
    isPending: () => state().pending(),
    flags: () => ({ dirty: state().dirty(), touched: state().touched() }),
    rules: () => ({ required: state().required() }),
    errors: () =>
      state()
        .errors()
        .map((error) => ({ kind: error.kind, message: error.message, details: error })),
  };
}

function inDom(found: () => readonly Found[], { labels }: ControlContext): Holder {
  const inputs = (): HTMLInputElement[] =>
    found().map(({ element }) => element as HTMLInputElement);
  const [input] = inputs();
  const isMultiple = input instanceof HTMLSelectElement && input.multiple;
  const options = (): HTMLOptionElement[] => Array.from(input.querySelectorAll('option'));
  // A radio with no value says "on".
  const valueOf = (radio: HTMLInputElement): string =>
    radio.getAttribute('value') ?? labels.nameOf(radio);
  const value = (): unknown => {
    if (input.type === 'checkbox') return input.checked;
    if (input.type === 'radio')
      return (
        inputs()
          .filter(({ checked }) => checked)
          .map(valueOf)[0] ?? ''
      );
    if (isMultiple) return options().flatMap((option) => (option.selected ? option.value : []));
    if (!['number', 'range'].includes(input.type)) return input.value;
    return input.value === '' ? null : Number(input.value);
  };
  return {
    value,
    bindings: (): readonly Binding[] =>
      input.type === 'radio'
        ? found().map((each) => ({
            ...each,
            accessor: { value: valueOf(each.element as HTMLInputElement) },
          }))
        : found(),
    write(next) {
      if (`${next ?? ''}` === `${value() ?? ''}`) return;
      if (input.type === 'checkbox') return send(input, 'click');
      if (input.type === 'radio') {
        const chosen = inputs().find((radio) => valueOf(radio) === next);
        return chosen && send(chosen, 'click');
      }
      if (!isMultiple) input.value = `${next ?? ''}`;
      else for (const option of options()) option.selected = [next].flat().includes(option.value);
      for (const type of ['input', 'change']) send(input, type);
    },
    rules: (): Rules => ({ required: input.required }),
    errors: (): FieldError[] => {
      const { valueMissing, valid } = input.validity;
      if (valid || !input.willValidate) return [];
      return [
        valueMissing
          ? { kind: 'required', details: {} }
          : { kind: 'invalid', message: input.validationMessage, details: {} },
      ];
    },
  };
}

/** With no form to write to, the app hears only of what the adapter itself does. */
function inWidget(binding: Found, context: ControlContext): Holder {
  const adapter = findAdapter(binding, context)!;
  const part = partOf(binding.element);
  const value = (): unknown =>
    (adapter.held ? adapter.held(part) : (part.input('checked') ?? part.input('value'))) ?? null;
  return {
    value,
    write(next) {
      if (!adapter.read(boundControl({ value }, [binding]))?.changed) return;
      (binding.accessor as { writeValue?(value: unknown): void } | undefined)?.writeValue?.(next);
    },
  };
}
