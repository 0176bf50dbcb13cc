import { computed } from '@angular/core';
import type {
  AbstractControl,
  FormControl,
  ValidationErrors,
  ValidatorFn,
  Validators,
} from '@angular/forms';
import type { Rules } from '../field';
import { withFormsFrozen } from './freeze-forms';

const LONG_TEXT = 100_000;

/** What the directive imports on the engine's behalf. */
export interface ReactiveApi {
  readonly FormControl: typeof FormControl;
  readonly Validators?: typeof Validators;
}

/** The constraints of many controls, each with its element. No form is changed by asking. */
export function rulesOf(
  controls: readonly (readonly [AbstractControl, Element | undefined])[],
  api: ReactiveApi,
): Map<AbstractControl, Rules> {
  const judged = controls.filter(([control]) => control.validator);
  if (!judged.length) return new Map();
  const probe = new api.FormControl<unknown>(null);
  return withFormsFrozen(
    [probe, ...controls.map(([control]) => control)],
    () =>
      new Map(
        judged.map(([control, element]) => [control, probeRules(control, element, probe, api)]),
      ),
  );
}

/**
 * Learns a control's constraints by showing its validator extreme values on a throw-away control:
 * composed validators say what they ask only in their errors.
 */
function probeRules(
  control: AbstractControl,
  element: Element | undefined,
  probe: FormControl,
  api: ReactiveApi,
): Rules {
  const validator = control.validator!;
  const held: unknown = control.value;
  // As long as a long text to a length check, and as short as "a" to a slow pattern.
  const endless = Object.create(String.prototype, {
    length: { value: LONG_TEXT },
    toString: { value: () => 'a' },
    valueOf: { value: () => 'a' },
  });
  const extremes = [null, -Number.MAX_VALUE, Number.MAX_VALUE, '\0', 'a', endless];
  const [empty, low, high, odd, short, long] = extremes.map((value): ValidationErrors => {
    // A validator may ignore its argument, and read the control that it was made for.
    for (const each of [probe, control]) Object.assign(each, { value });
    try {
      // In a `computed`, a validator that sets a signal throws before it has done so.
      return computed(() => validator(probe))() ?? {};
    } catch {
      // A custom validator may count on a parent, or on a type, and takes the others with it.
      return knownValidators(control, element, api)?.(probe) ?? {};
    } finally {
      Object.assign(control, { value: held });
    }
  });
  // One that notes its verdict in a property must end with the true one.
  try {
    computed(() => validator(control))();
  } catch {
    // The form meets the same throw by itself.
  }
  const patterns = new Set([odd, short, high].map((errors) => errors['pattern']?.requiredPattern));
  return {
    required: 'required' in empty,
    email: 'email' in short,
    min: finite(low['min']?.min),
    max: finite(high['max']?.max),
    minLength: finite((short['minlength'] ?? short['minLength'])?.requiredLength),
    maxLength: finite((long['maxlength'] ?? long['maxLength'])?.requiredLength),
    patterns: [...patterns].filter((each) => typeof each === 'string').flatMap(toRegExp),
  };
}

/** The validators that can be told without running any: three by identity, the rest by attribute. */
function knownValidators(
  control: AbstractControl,
  element: Element | undefined,
  { Validators }: ReactiveApi,
): ValidatorFn | null {
  if (!Validators) return null;
  const { required, requiredTrue, email, pattern } = Validators;
  const limits = (['min', 'max', 'minLength', 'maxLength'] as const).map((name) => {
    const limit = element?.getAttribute(name.toLowerCase());
    return limit ? Validators[name](Number(limit)) : null;
  });
  return Validators.compose([
    ...[required, requiredTrue, email].filter((each) => control.hasValidator(each)),
    ...limits,
    element?.hasAttribute('required') ? required : null,
    pattern(element?.getAttribute('pattern') ?? ''),
  ]);
}

function finite(limit: unknown): number | undefined {
  return Number.isFinite(limit) ? (limit as number) : undefined;
}

/** Angular reports a string pattern as `^…$` and a RegExp as `/…/flags`. Others may say anything. */
function toRegExp(reported: string): RegExp[] {
  const [, source, flags] =
    /^\/(.*)\/([a-z]*)$/s.exec(reported) ?? /^(\^.*)$/s.exec(reported) ?? [];
  try {
    return source ? [new RegExp(source, flags)] : [];
  } catch {
    return [];
  }
}
