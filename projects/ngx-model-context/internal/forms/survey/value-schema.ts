import type { SchemaObject } from 'ngx-model-context/internal';
import { omit } from 'ngx-model-context/internal/util';
import type { Control } from '../controls/control';
import type { Rules } from '../models/field';
import { constraints, declaredKeywords, describe } from './constraints';
import { limitNotes, tightest } from './limits';
import { rememberedLabel, type Subject, type SurveyContext } from './survey-context';
import type { ValueType } from './value-type';

const MAX_HINT = 300;

/** How one offered value stands in the tool's schema. */
export function valueSchema(
  subject: Subject,
  context: SurveyContext,
  type: ValueType,
  rules: Rules,
  control: Control | undefined,
): SchemaObject {
  const { hints, declared, memory } = subject;
  const label =
    hints.description ??
    declared.schema.description ??
    rememberedLabel(
      subject,
      context,
      () => control && context.labels.describe(control.elements, control.label),
    );

  // An error message may take its place for a while.
  memory.hint ||= control && context.labels.hintOf(control.elements);

  const all = tightest(type, control, rules);
  const { min, max, patterns, minLength, maxLength, areComputed } = all;
  const harmless = omit(all, 'min', 'max', 'patterns', 'minLength', 'maxLength');
  // A length is seldom computed, so it is hidden only where that is known.
  const lengths = { minLength, maxLength };
  const named = memory.hidesLimits ? { ...harmless, ...(!areComputed && lengths) } : all;
  const limits = [min, max, ...(patterns ?? []), ...(areComputed ? [minLength, maxLength] : [])];
  context.noteLimits(memory, {
    limits: memory.hidesLimits ? [] : limits.filter((limit) => limit !== undefined),
    areComputed,
  });
  return {
    ...type.schema,
    ...constraints(type.schema, named, control?.input),
    ...(type.moment ? omit(declaredKeywords(declared), 'format') : declaredKeywords(declared)),
    ...describe(
      label,
      memory.hint === label ? undefined : asSentence(memory.hint),
      type.note,
      ...limitNotes(type, named),
    ),
  };
}

function asSentence(text: string | undefined): string | undefined {
  return text && `${text.slice(0, MAX_HINT)}${/[.!?]$/.test(text) ? '' : '.'}`;
}
