import type { SchemaObject } from 'ngx-model-context/internal';
import { Labels } from 'ngx-model-context/internal/page';
import { throughInnerForm } from '../../controls/custom/inner-form';
import type { Field, Hints } from '../../models/field';
import type { FormModel } from '../../models/form-model';
import { declare, UNDECLARED } from './declared';
import { hideSecretLimits, type NamedLimits } from './secret-limits';
import type { Slot } from './slot';
import type { Memory, Place, SurveyContext } from './survey-context';
import { surveyGroup } from './survey-group';
import { surveyList } from './survey-list';
import { surveyValue } from './survey-value';

const memories = new WeakMap<Field, Memory>();

export interface SurveyOptions extends Pick<
  SurveyContext,
  'listsRequired' | 'secrets' | 'needKit'
> {
  readonly labels?: Labels;
  warn(message: string): void;
}

/** Looks at a form's state and DOM, and says what an agent may do with each field right now. */
export function survey(
  model: Pick<FormModel, 'root' | 'isUntouched' | 'NgControl'>,
  options: SurveyOptions,
): Slot {
  const limits = new Map<Memory, NamedLimits>();
  const context: SurveyContext = {
    labels: new Labels(),
    ...options,
    NgControl: model.NgControl,
    rereadsLabels: model.isUntouched(),
    noteLimits: (memory, named) => named.limits.length && limits.set(memory, named),
    warn: (path, problem) => {
      const name = path.map((key) => (typeof key === 'number' ? '*' : key)).join('.');
      options.warn(`${name ? `"${name}"` : 'the form'} ${problem}`);
    },
    descend: (field, place) => surveyField(field, place, context),
  };
  const root = context.descend(model.root, {
    path: [],
    declared: UNDECLARED,
    expose: undefined,
    needsNoControl: false,
    isInRow: false,
  });
  return hideSecretLimits(root, limits) ? survey(model, options) : root;
}

/** The schema of the form's tool. */
export function inputSchemaOf(root: Slot): SchemaObject {
  return (root.kind === 'group' && root.schema) || { type: 'object', properties: {} };
}

function memoryOf(field: Field): Memory {
  const memory = memories.get(field) ?? {};
  memories.set(field, memory);
  return memory;
}

function surveyField(field: Field, place: Place, context: SurveyContext): Slot {
  const hints = field.hints();
  const memory = memoryOf(field);
  const expose = place.expose === false ? false : (hints.expose ?? place.expose);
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

  const isDescribed = hints.options || hints.schema || memory.isSecret;
  const inner = isDescribed ? undefined : throughInnerForm(field, context, context.NgControl);
  if (inner?.kind() === 'group') return surveyGroup({ ...subject, field: inner }, context);
  return surveyValue(
    inner ? { ...subject, field: inner, memory: memoryOf(inner) } : subject,
    context,
  );
}

/** An array or object that is chosen or edited as a whole, unless its parts have controls too. */
function isOneValue(field: Field, hints: Hints, memory: Memory): boolean {
  if (hints.options || memory.isSecret) return true;
  return (
    field.bindings().length > 0 && !field.children().some(([, child]) => child.bindings().length)
  );
}
