import type { SchemaObject } from 'ngx-model-context/internal';
import { holdsSecret } from '../../controls/secrets';
import { isUsable } from '../../controls/usability';
import type { Control, Field, Rules } from '../../models/field';
import { constraints, dateRange, declaredKeywords, describe, refusesBlank } from './constraints';
import { inferType, nativeInput } from './infer-type';
import type { Access, ValueSlot } from './slot';
import { rememberedLabel, type Subject, type SurveyContext } from './survey-context';
import type { ValueType } from './value-type';

/** Decides whether one value is offered, and how. */
export function surveyValue(subject: Subject, context: SurveyContext): ValueSlot {
  const { field, path, hints, memory, expose, declared } = subject;
  const all = field.controls();
  const elements = all.map(({ element }) => element);
  const usable = all.filter(({ element }) => isUsable(element));
  rememberValue(subject);
  memory.isSecret ||= elements.some(holdsSecret) || context.secretPaths.has(path.join('.'));
  if (memory.isSecret) context.secretPaths.add(path.join('.'));

  // Exposing a group does not reach the secrets in it.
  const isSecret = memory.isSecret && hints.expose !== true;
  const isLocked = field.isLocked();
  const isShown = !isLocked && usable.length > 0;
  const isReachable = isShown || (!isLocked && (subject.needsNoControl || Boolean(hints.options)));
  const isReserved = isSecret || expose === false;
  const slot = { kind: 'value', field, path, elements, isShown, isSecret } as const;
  const unlisted = { ...slot, type: undefined, schema: undefined, isRequired: false };
  if (isReserved) return { ...unlisted, access: 'reserved' };
  if (!isReachable && !expose) return { ...unlisted, access: 'closed' };

  const rules = field.rules();
  // A disabled radio is still one of the field's options.
  const controls = usable.length && !isRadio(all) ? usable : all;
  const { sample = null, wasNull = false } = memory;
  const { labels } = context;
  const type = inferType({ sample, wasNull, controls, hints, rules, declared, labels });
  if (!type) {
    if (all.length || expose) {
      context.warn(path, 'is left out, since its values are unknown. Give it options or a schema.');
    }
    return { ...unlisted, access: isReachable ? 'unknown' : 'closed' };
  }

  const access: Access = isReachable && (type.choices || !holdsLocked(field)) ? 'open' : 'closed';
  return {
    ...slot,
    access,
    type,
    isRequired: !isLocked && (Boolean(rules.required) || refusesBlank(declared)),
    schema:
      access === 'open' || expose ? schemaOf(subject, context, type, rules, controls) : undefined,
  };
}

function rememberValue({ field, memory }: Subject): void {
  const value = field.value() ?? null;
  if (value === null) memory.wasNull = true;
  // A text input turns a number into text as the user types. The first type stands.
  else if (typeof value !== 'object') memory.sample ??= value;
  else if (!Array.isArray(value) || value.length || !memory.sample) memory.sample = value;
}

function isRadio([{ element }]: readonly Control[]): boolean {
  return element.matches('[type=radio]');
}

/** Whether writing an array or object whole would write something that is locked or kept back. */
function holdsLocked(field: Field): boolean {
  return field
    .children()
    .some(([, child]) => child.isLocked() || child.hints().expose === false || holdsLocked(child));
}

function schemaOf(
  subject: Subject,
  context: SurveyContext,
  type: ValueType,
  rules: Rules,
  controls: readonly Control[],
): SchemaObject {
  const { hints, declared } = subject;
  const input = nativeInput(controls);
  const label =
    hints.description ??
    declared.schema.description ??
    rememberedLabel(subject, context, () =>
      context.labels.describe(controls.map(({ element }) => element)),
    );
  const hasNoChoice = type.choices && !((type.schema.items ?? type.schema) as SchemaObject).enum;
  return {
    ...type.schema,
    ...constraints(type.schema, rules, input),
    ...declaredKeywords(declared),
    ...describe(
      label,
      type.schema.format === 'date' ? dateRange(rules, input) : undefined,
      hasNoChoice ? 'It has no choices yet; other fields may bring them.' : undefined,
    ),
  };
}
