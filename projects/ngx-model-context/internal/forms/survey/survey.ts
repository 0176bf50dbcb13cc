import type { SchemaObject } from 'ngx-model-context/internal';
import { isIgnored } from 'ngx-model-context/internal/see';
import { CUSTOM_CODE } from '../controls/custom-code';
import { findAdapter } from '../controls/find-adapter';
import type { Field, Hints } from '../models/field';
import type { FormModel } from '../models/form-model';
import { declare, UNDECLARED } from './declared';
import { type Memory, memoryOf } from './memory';
import { hideSecretLimits, type NamedLimits } from './secret-limits';
import { patternOf, type Slot } from './slot';
import type { Place, SurveyContext } from './survey-context';
import { surveyGroup } from './survey-group';
import { surveyList } from './survey-list';
import { surveyValue } from './survey-value';

export interface SurveyOptions extends Pick<
  SurveyContext,
  'listsRequired' | 'secrets' | 'labels' | 'need' | 'isFolded' | 'layout'
> {
  warn(message: string): void;
}

/** Looks at a form's state and DOM, and says what an agent may do with each field right now. */
export function survey(
  model: Pick<FormModel, 'root' | 'isUntouched'>,
  options: SurveyOptions,
): Slot {
  const limits = new Map<Memory, NamedLimits>();
  const context: SurveyContext = {
    ...options,
    rereadsLabels: model.isUntouched(),
    noteLimits: (memory, named) => named.limits.length && limits.set(memory, named),
    warn: (path, problem) => {
      const name = patternOf(path);
      options.warn(`${name ? `"${name}"` : 'the form'} ${problem}`);
    },
    descend: (field, place) => {
      const slot = surveyField(field, place, context);
      return options.layout?.sections?.recall(slot, field, memoryOf(field)) ?? slot;
    },
  };
  const root = context.descend(model.root, {
    path: [],
    declared: UNDECLARED,
    expose: undefined,
    needsNoControl: false,
  });
  return hideSecretLimits(root, limits) ? survey(model, options) : root;
}

/** The schema of the form's tool. */
export function inputSchemaOf(root: Slot): SchemaObject {
  return (root.kind === 'group' && root.schema) || { type: 'object', properties: {} };
}

function surveyField(field: Field, place: Place, context: SurveyContext): Slot {
  const hints = field.hints();
  const memory = memoryOf(field);
  const isKeptBack = field.bindings().some(({ element }) => isIgnored(element));
  const expose = place.expose === false || isKeptBack ? false : (hints.expose ?? place.expose);
  const subject = {
    ...place,
    field,
    hints,
    memory,
    expose,
    needsNoControl: place.needsNoControl || expose === true,
    declared: declare(place.declared, hints, (problem) => context.warn(place.path, problem)),
  };

  const kind = place.path.length && isOneValue(field, hints, memory) ? 'value' : field.kind();
  if (kind === 'list') return surveyList(subject, context);
  if (kind === 'group') return surveyGroup(subject, context);

  const [binding] = field.bindings();
  const isDescribed = hints.options || hints.schema || memory.isSecret;
  const isCustom = binding && !binding.isNative && !isDescribed && !findAdapter(binding, context);
  const inner = isCustom ? context.need(CUSTOM_CODE)?.throughInnerForm(field, context) : undefined;
  if (!inner) return surveyValue(subject, context);
  const inside = { ...subject, field: inner, memory: memoryOf(inner) };
  return inner.kind() === 'group'
    ? surveyGroup({ ...inside, isLocked: place.isLocked || inner.isLocked() }, context)
    : surveyValue(inside, context);
}

/** An array or object that is chosen or edited as a whole, unless its parts have controls too. */
function isOneValue(field: Field, hints: Hints, memory: Memory): boolean {
  if (hints.options || memory.isSecret) return true;
  return (
    field.bindings().length > 0 && !field.children().some(([, child]) => child.bindings().length)
  );
}
