import type { SchemaObject } from 'ngx-model-context/internal';
import { Labels } from '../../controls/labels';
import type { Field, Hints } from '../../models/field';
import type { FormModel } from '../../models/form-model';
import { declare, UNDECLARED } from './declared';
import type { Slot } from './slot';
import type { Memory, Place, SurveyContext } from './survey-context';
import { surveyGroup } from './survey-group';
import { surveyList } from './survey-list';
import { surveyValue } from './survey-value';

const memories = new WeakMap<Field, Memory>();

/** Looks at a form's state and DOM, and says what an agent may do with each field right now. */
export function survey(
  model: FormModel,
  { listsRequired, warn }: { listsRequired: boolean; warn(message: string): void },
): Slot {
  const context: SurveyContext = {
    labels: new Labels(),
    rereadsLabels: model.isUntouched(),
    listsRequired,
    secretPaths: (memoryOf(model.root).secretPaths ??= new Set()),
    warn: (path, problem) => {
      const name = path.map((key) => (typeof key === 'number' ? '*' : key)).join('.');
      warn(`${name ? `"${name}"` : 'the form'} ${problem}`);
    },
    descend: (field, place) => surveyField(field, place, context),
  };
  return context.descend(model.root, {
    path: [],
    declared: UNDECLARED,
    expose: undefined,
    needsNoControl: false,
    isInRow: false,
  });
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
  if (kind === 'value') return surveyValue(subject, context);
  return kind === 'list' ? surveyList(subject, context) : surveyGroup(subject, context);
}

/** An array or object that is chosen or edited as a whole, unless its parts have controls too. */
function isOneValue(field: Field, hints: Hints, memory: Memory): boolean {
  if (hints.options || memory.isSecret) return true;
  return (
    field.controls().length > 0 && !field.children().some(([, child]) => child.controls().length)
  );
}
