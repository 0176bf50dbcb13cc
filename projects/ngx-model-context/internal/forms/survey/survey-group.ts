import type { Labels } from 'ngx-model-context/internal/see';
import { declaredKeywords, describe } from './constraints';
import { declaredChild } from './declared';
import { memoryOf } from './memory';
import type { GroupSlot, Slot } from './slot';
import type { Subject, SurveyContext } from './survey-context';

/** A group is listed when something in it is. */
export function surveyGroup(subject: Subject, context: SurveyContext): GroupSlot {
  const { field, path, hints, memory, declared, expose, needsNoControl, row, isLocked } = subject;
  const { layout } = context;
  const fields = new Map(layout?.childrenOf(field, path, context) ?? field.children());
  // A section that closes may take its fields out of the form.
  const gone = [...(memory.children ?? [])].filter(
    ([key, child]) => !fields.has(key) && layout?.sections?.hides(memoryOf(child)),
  );
  memory.children = layout?.sections && new Map([...fields, ...gone]);
  const children = new Map([
    ...[...fields].map(([key, child]): [string, Slot] => {
      const place = {
        path: [...path, key],
        declared: declaredChild(declared, key),
        expose,
        needsNoControl,
        row,
        isLocked,
      };
      return [key, context.descend(child, place)];
    }),
    ...gone.map(([key, child]): [string, Slot] => [key, memoryOf(child).last!.slot]),
  ]);
  const slots = [...children.values()];
  addLegends(slots, context.labels);

  const laterKeys = (memory.keys ??= new Set());
  const planned = (layout?.laterPaths ?? []).filter((keys) =>
    path.every((key, index) => keys[index] === key),
  );
  const expected = [
    ...(field.expectedKeys?.() ?? []),
    ...planned.flatMap((keys) => keys[path.length] ?? []),
  ];
  for (const key of [...children.keys(), ...expected]) laterKeys.add(key);

  const listed = [...children].filter(([, slot]) => slot.schema);
  // `{}` leaves a row alone, so nothing in a row is required.
  const required = listed.filter(([, slot]) => slot.isRequired && context.listsRequired && !row);
  return {
    kind: 'group',
    field,
    path,
    children,
    laterKeys,
    elements: slots.flatMap((slot) => slot.elements),
    isRequired: required.length > 0,
    schema: listed.length
      ? {
          type: 'object',
          properties: Object.fromEntries(listed.map(([key, slot]) => [key, slot.schema!])),
          ...(required.length > 0 && { required: required.map(([key]) => key) }),
          ...declaredKeywords(declared),
          ...describe(hints.description, path.length ? undefined : layout?.sections?.note),
        }
      : undefined,
  };
}

/** Names a group or list after a fieldset that holds all of its controls and none of a sibling's. */
function addLegends(siblings: readonly Slot[], labels: Labels): void {
  const unnamed = siblings.filter(
    ({ kind, schema, field }) => kind !== 'value' && schema && !field.hints().description,
  );
  for (const slot of unnamed) {
    const fieldset = fieldsetAround(slot.elements);
    const isShared = (other: Slot): boolean =>
      other !== slot && fieldset!.contains(other.elements[0] ?? null);
    if (!fieldset || siblings.some(isShared)) continue;
    const notes = slot.schema!.description;
    if (slot.kind === 'group' && notes) continue;
    slot.schema = { ...slot.schema, ...describe(labels.describeGroup(fieldset), notes) };
  }
}

function fieldsetAround(elements: readonly HTMLElement[]): HTMLElement | undefined {
  let fieldset = elements[0]?.closest('fieldset');
  while (fieldset && !elements.every((element) => fieldset!.contains(element))) {
    fieldset = fieldset.parentElement?.closest('fieldset') ?? null;
  }
  return fieldset ?? undefined;
}
