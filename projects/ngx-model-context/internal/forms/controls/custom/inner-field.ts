import { isSignal } from '@angular/core';
import type { NgControl } from '@angular/forms';
import type { FieldState } from '@angular/forms/signals';
import { isNativeControl } from 'ngx-model-context/internal/page';
import type { Binding, Field } from '../../models/field';
import { hasNativeAccessor } from '../../models/native-accessor';
import { partOf } from '../parts';

/** A field of a custom control's own form. It belongs to no form that the library was given. */
export interface InnerField extends Pick<Field, 'value' | 'isLocked' | 'write'> {
  readonly key: string | undefined;
  readonly binding: Binding;
}

/** The inner field that an element is bound to, in a form of any kind. */
export function innerFieldAt(
  element: HTMLElement,
  token: typeof NgControl,
): InnerField | undefined {
  const mayBeBound =
    isNativeControl(element) ||
    element.localName.includes('-') ||
    element.matches('.ng-untouched, .ng-touched');
  const bound = mayBeBound ? partOf(element).injector.get(token, null, { self: true }) : null;
  if (!bound?.control) return undefined;

  const { control } = bound;
  const accessor = bound.valueAccessor ?? undefined;
  // Signal Forms' `FormField` gives an `NgControl` that can only be read.
  const state = partOf(element).directives.find(
    (each) => isSignal(each['field']) && isSignal(each['state']),
  )?.['state'] as (() => FieldState<unknown>) | undefined;
  const key = state
    ? state().name().split('.').at(-1)
    : (bound.name ??
      Object.entries(control.parent?.controls ?? {}).find(([, each]) => each === control)?.[0]);
  return {
    key: key?.toString() || undefined,
    binding: {
      element,
      accessor,
      isNative: accessor ? hasNativeAccessor(element, accessor) : isNativeControl(element),
    },
    value: () => control.value,
    isLocked: () => control.disabled,
    write: (value) => (state ? state().controlValue.set(value) : control.setValue(value)),
  };
}
