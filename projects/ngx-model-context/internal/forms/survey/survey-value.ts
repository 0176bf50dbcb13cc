import type { Control } from '../controls/control';
import { readControl } from '../controls/read-control';
import type { Field } from '../models/field';
import { someField } from '../models/some-field';
import { refusesBlank } from './constraints';
import { inferType } from './infer-type';
import { LEFT_OUT } from './left-out';
import { withLimits } from './limits';
import type { ValueSlot } from './slot';
import type { Subject, SurveyContext } from './survey-context';
import { valueSchema } from './value-schema';

/** Decides whether one value is offered, and how. */
export function surveyValue(subject: Subject, context: SurveyContext): ValueSlot {
  const control = readControl(subject.field, context);
  try {
    return slotOf(subject, context, control);
  } catch (error) {
    // An adapter's own functions may throw. That costs its field, and never the form.
    if (!control?.isDescribed) throw error;
    const { elements, lock, secret } = control;
    return slotOf(subject, context, { elements, lock, secret, hidesChoices: true });
  }
}

function slotOf(subject: Subject, context: SurveyContext, control: Control | undefined): ValueSlot {
  const { field, path, hints, memory, expose, declared } = subject;
  const elements = field.bindings().map(({ element }) => element);
  rememberValue(subject);
  memory.isSecret ||= context.secrets.holds(path.join('.'), elements, Boolean(control?.secret));

  // Exposing a group does not reach the secrets in it.
  const isSecret = memory.isSecret && hints.expose !== true;
  const isLocked = subject.isLocked || field.isLocked();
  // Buttons over a hidden input may be how the user sets it.
  const isShown = !isLocked && Boolean(control) && [undefined, 'absent'].includes(control!.lock);
  const slot = { kind: 'value', field, path, elements, control, isShown, isSecret } as const;
  const unlisted = { ...slot, type: undefined, schema: undefined, isRequired: false };
  if (isSecret || expose === false) {
    return { ...unlisted, access: 'reserved', leftOut: LEFT_OUT[isSecret ? 'secret' : 'kept'] };
  }
  const lock = isLocked ? 'locked' : standingLock(subject, control);
  if (lock && !expose) return { ...unlisted, access: 'closed', leftOut: LEFT_OUT[lock] };

  const rules = field.rules();
  const inferred = inferType({
    control,
    hints,
    rules,
    declared,
    memory,
    isExposed: expose === true,
  });
  if (!inferred) {
    if (control || expose) {
      context.warn(path, `is left out, since its values are unknown. ${LEFT_OUT.unknown.fix}`);
    }
    return {
      ...unlisted,
      access: lock ? 'closed' : 'unknown',
      leftOut: LEFT_OUT[lock ?? 'unknown'],
    };
  }

  if (control?.isDescribed) inferred.toJson(field.value() ?? null);
  const type = withLimits(inferred, control, rules, Boolean(memory.hidesLimits));
  const closedBy = lock ?? (!type.choices && holdsLocked(field) ? 'locked' : undefined);
  return {
    ...slot,
    type,
    access: closedBy ? 'closed' : 'open',
    leftOut: closedBy && LEFT_OUT[closedBy],
    hidesLimits: memory.hidesLimits,
    isRequired: !isLocked && (Boolean(rules.required) || refusesBlank(declared)),
    schema: closedBy && !expose ? undefined : valueSchema(subject, context, type, rules, control),
  };
}

/** The control's lock, unless a hint waives it. `options` speaks only for a missing control. */
function standingLock(
  { needsNoControl, hints }: Subject,
  control: Control | undefined,
): Control['lock'] {
  const lock = control ? control.lock : 'absent';
  return needsNoControl || (lock === 'absent' && hints.options) ? undefined : lock;
}

function rememberValue({ field, memory }: Subject): void {
  const value = field.value() ?? null;
  memory.beganNull ??= value === null;
  if (value === null) memory.wasNull = true;
  // A text input turns a number into text as the user types. The first type stands.
  else if (typeof value !== 'object') memory.sample ??= value;
  else if (!Array.isArray(value) || value.length || !memory.sample) memory.sample = value;
}

/** Whether writing an array or object whole would write something that is locked or kept back. */
function holdsLocked(field: Field): boolean {
  return someField(
    field,
    (each) => each !== field && (each.isLocked() || each.hints().expose === false),
  );
}
