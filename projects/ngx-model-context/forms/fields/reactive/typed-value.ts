import {
  type AbstractControl,
  CheckboxControlValueAccessor,
  DefaultValueAccessor,
  NumberValueAccessor,
  RadioControlValueAccessor,
  RangeValueAccessor,
  SelectControlValueAccessor,
} from '@angular/forms';
import type { Control } from '../field';

/**
 * A control's value as the user sees it. Under `updateOn: 'blur'` or `'submit'` Angular keeps what
 * was typed to itself, so it is read from the element, for Angular's own accessors.
 */
export function typedValue(control: AbstractControl, controls: readonly Control[]): unknown {
  const { value } = control;
  if (control.updateOn === 'change') return value;

  for (const { element, accessor } of controls) {
    const input = element as HTMLInputElement;
    if (accessor instanceof RadioControlValueAccessor && input.checked) return accessor.value;
    if (accessor instanceof SelectControlValueAccessor && accessor.value !== value) {
      return accessor.value;
    }
    if (accessor instanceof CheckboxControlValueAccessor && input.checked !== Boolean(value)) {
      return input.checked;
    }
    const isNumber = accessor instanceof NumberValueAccessor;
    // A slider shows a number even when it holds none.
    const isSlider = accessor instanceof RangeValueAccessor && value !== null;
    const isText = accessor instanceof DefaultValueAccessor;
    if ((isNumber || isSlider || isText) && input.value !== String(value ?? '')) {
      return isText ? input.value : input.value === '' ? null : Number(input.value);
    }
  }
  return value;
}
