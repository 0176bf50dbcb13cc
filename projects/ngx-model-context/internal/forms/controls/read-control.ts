import { holdsSecret } from 'ngx-model-context/internal/see';
import type { Binding, Field } from '../models/field';
import { adaptedControl } from './adapted-control';
import type { Control, ControlContext, Lock } from './control';
import { CUSTOM_CODE } from './custom-code';
import { findAdapter } from './find-adapter';
import { nativeControl } from './native/native-control';
import { inputLock } from './own-rules';
import { domLock } from './usability';

/** Reads a field's control as it is now. A field that is not rendered has none. */
export function readControl(field: Field, context: ControlContext): Control | undefined {
  const all = field.bindings();
  if (!all.length) return undefined;
  const lockOf = ({ element, isNative }: Binding, ignoresReadonly = false): Lock | undefined =>
    (isNative ? undefined : inputLock(element, { ignoresReadonly })) ??
    domLock(element, context, { ignoresReadonly });

  // A field may be shown twice, as for a phone and a desktop. Radios are one control together.
  const isSet = all.every(({ element, isNative }) => !isNative || element.matches('[type=radio]'));
  const bindings = all.length === 1 || isSet ? all : [all.find((each) => !lockOf(each)) ?? all[0]];

  const control = describe(field, bindings, context);
  const locks = bindings.map((each) => lockOf(each, control.readonlyStopsTyping));
  return {
    ...control,
    lock: control.lock ?? (locks.every(Boolean) ? locks[0] : undefined),
    secret: control.secret || all.some(({ element }) => holdsSecret(element)),
    ...(!control.isImmediate && {
      fingerprint: () => fingerprintOf(describe(field, bindings, context)),
    }),
  };
}

function fingerprintOf(control: Control): unknown[] {
  const { elements, hidesChoices, kind, lock, multiple, min, max, step, maxLength, maxItems } =
    control;
  // An adapter may make its options' values anew each time, and what a search shows is not listed.
  const options = (control.search ? [] : (control.options ?? [])).flatMap(
    ({ value, label, disabled }) => [Object(value) === value || value, label, disabled],
  );
  const limits = [min, max, step, maxLength, maxItems].map(String);
  return [inputLock(elements[0]), hidesChoices, kind, lock, multiple, ...limits, ...options];
}

function describe(field: Field, bindings: readonly Binding[], context: ControlContext): Control {
  const adapter = findAdapter(bindings[0], context);
  const unreadable = {
    hidesChoices: true,
    elements: bindings.map(({ element }) => element),
  } as const;
  try {
    if (adapter) return adaptedControl(adapter, field, bindings) ?? unreadable;
    const read = bindings[0].isNative ? nativeControl : context.need(CUSTOM_CODE)?.customControl;
    return read?.(field, bindings, context) ?? unreadable;
  } catch {
    // As when a kit's new version has dropped a member that its adapter reads.
    return unreadable;
  }
}
