import {
  type AbstractControl,
  FormControl,
  type ValidationErrors,
  type ValidatorFn,
  Validators,
} from '@angular/forms';
import type { Rules } from '../field';

const LONG_TEXT = 100_000;

/**
 * Learns a control's constraints by showing its validator extreme values on a throw-away control:
 * composed validators say what they ask only in their errors. The form itself is not touched.
 */
export function probeRules(control: AbstractControl, element: Element | undefined): Rules {
  const { validator } = control;
  if (!validator) return {};

  const probe = new FormControl<unknown>(null);
  // As long as a long text to a length check, and as short as "a" to a slow pattern.
  const endless = Object.create(String.prototype, {
    length: { value: LONG_TEXT },
    toString: { value: () => 'a' },
    valueOf: { value: () => 'a' },
  });
  const extremes = [null, -Number.MAX_VALUE, Number.MAX_VALUE, '\0', 'a', endless];
  const [empty, low, high, odd, short, long] = extremes.map((value): ValidationErrors => {
    probe.setValue(value, { emitEvent: false });
    try {
      return validator(probe) ?? {};
    } catch {
      // A custom validator may count on a parent, or on a type, and takes the others with it.
      return knownValidators(control, element)?.(probe) ?? {};
    }
  });
  const patterns = new Set([odd, short, high].map((errors) => errors['pattern']?.requiredPattern));
  return {
    required: 'required' in empty,
    email: 'email' in short,
    min: finite(low['min']?.min),
    max: finite(high['max']?.max),
    minLength: finite(short['minlength']?.requiredLength),
    maxLength: finite(long['maxlength']?.requiredLength),
    patterns: [...patterns].filter((each) => typeof each === 'string').flatMap(toRegExp),
  };
}

/** The validators that can be told without running any: three by identity, the rest by attribute. */
function knownValidators(
  control: AbstractControl,
  element: Element | undefined,
): ValidatorFn | null {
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
