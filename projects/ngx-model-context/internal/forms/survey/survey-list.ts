import type { SchemaObject } from 'ngx-model-context/internal';
import type { Field } from '../models/field';
import { someField } from '../models/some-field';
import { constraints, declaredKeywords, describe, refusesBlank } from './constraints';
import { blankOf, declaredRow } from './declared';
import { LEFT_OUT } from './left-out';
import { mergeSchemas } from './merge-schemas';
import { type Access, isOffered, isWhollyOpen, type ListSlot, patternOf, type Slot } from './slot';
import type { Subject, SurveyContext } from './survey-context';

const UNSEEN_ROW = {
  type: 'object',
  description: "A row's fields show once there is one: send {} to add it.",
};

/** Decides whether a list is offered, and whether it may grow and shrink. */
export function surveyList(subject: Subject, context: SurveyContext): ListSlot {
  const { field, path, hints, memory, declared, expose } = subject;
  const rowFields = field.children().map(([, row]) => row);
  const surveyRow = (row: Field, index: number, needsNoControl: boolean): Slot =>
    context.descend(row, {
      path: [...path, index],
      declared: declaredRow(declared),
      expose,
      needsNoControl,
      row,
      isLocked: subject.isLocked,
    });

  // With `item`, rows that have no controls at all are offered whole. Where some fields of a row
  // are rendered, one that is not, such as an id, is not offered.
  const isWaived = subject.needsNoControl || (Boolean(hints.item) && !rowFields.some(hasControl));
  const rows = rowFields.map((row, index) => surveyRow(row, index, isWaived));
  const buttons = buttonsOf(subject, rows, context);
  const names = buttons ? undefined : rowNames(rows);
  const areOpen = !names && rows.every(isWhollyOpen);
  if (rows.length) {
    memory.rowSchema = mergeSchemas(rows.map((row) => row.schema));
    memory.rows = { areOpen, blank: areOpen ? blankOfSlot(rows[0]) : undefined };
  }

  const isFree = !subject.isLocked && !field.isLocked() && expose !== false;
  const newRow = isFree ? (hints.item ?? blankRowMaker(subject)) : undefined;
  const sampleRow = (): Field =>
    hints.item ? (memory.sampleRow ??= field.asRow(hints.item())) : field.asRow(newRow!());
  const growth =
    isFree && buttons?.add
      ? { byItem: true, sample: rows.find(isOffered) }
      : newRow && {
          newRow,
          byItem: Boolean(hints.item),
          sample: rows.find(isOffered) ?? surveyRow(sampleRow(), 0, true),
        };

  const items = memory.rowSchema ?? growth?.sample?.schema ?? (buttons?.add && UNSEEN_ROW);
  const isOpen =
    isFree &&
    Boolean(items) &&
    (rows.some(isOffered) || Boolean(growth) || Boolean(memory.hadRemove));
  const isUnknown = isFree && !isOpen && !rows.length;
  if (isUnknown) {
    context.warn(
      path,
      `is an empty list that cannot grow, and is left out. Mark its Add button with toolAdd="${patternOf(path)}", or give it an item hint.`,
    );
  }
  const access: Access = expose === false ? 'reserved' : isOpen ? 'open' : 'closed';
  const rules = field.rules();
  const canShrink = buttons
    ? Boolean(memory.hadRemove) || !rows.length
    : (memory.rows?.areOpen ?? true);
  return {
    kind: 'list',
    field,
    path,
    access,
    leftOut: isOpen
      ? undefined
      : LEFT_OUT[isFree ? 'rowless' : expose === false ? 'kept' : 'locked'],
    rows,
    growth,
    buttons,
    canShrink,
    elements: rows.flatMap((row) => row.elements),
    isRequired: Boolean(rules.minLength) || refusesBlank(declared),
    schema:
      items && (isOpen || expose)
        ? {
            type: 'array',
            items: names ? { ...items, description: undefined } : items,
            ...constraints(
              { type: 'array' },
              { minLength: rules.minLength, maxLength: rules.maxLength },
            ),
            ...declaredKeywords(declared),
            ...describe(
              hints.description ?? declared.schema.description,
              names && `The rows are: ${names.join(', ')}.`,
              ...patchingNotes(items, Boolean(growth), canShrink),
            ),
          }
        : undefined,
  };
}

/** An Add button may have gone with its section. */
function buttonsOf(
  { path, row, memory }: Subject,
  rows: readonly Slot[],
  { layout }: SurveyContext,
): ListSlot['buttons'] {
  const outerRow: Element[] = [];
  if (row && layout?.rowButtons)
    someField(row, (each) => !each.bindings().every(({ element }) => outerRow.push(element)));
  const { add, removes = [] } = layout?.rowButtons?.claim(path, rows, row && outerRow) ?? {};
  if (add) layout!.sections?.remember(add);
  memory.add =
    add ?? (memory.add && layout?.sections?.isFolded(memory.add) ? memory.add : undefined);
  memory.hadRemove ||= removes.some(Boolean);
  return memory.add || memory.hadRemove ? { add: memory.add, removes } : undefined;
}

/** Rows with labels of their own, as in a list of checkboxes, are a fixed set. "Tag 2" is no such label. */
function rowNames(rows: readonly Slot[]): string[] | undefined {
  const names = rows.map((row) => (row.kind === 'value' && row.schema?.description) || '');
  const kinds = new Set(names.filter(Boolean).map((name) => name.replace(/\d+/g, '')));
  return kinds.size > 1 ? names.map((name) => name || '(not offered)') : undefined;
}

function hasControl(field: Field): boolean {
  return someField(field, (each) => each.bindings().length > 0);
}

/** Without `item`, a row can be made only where the agent could fill all of it. */
function blankRowMaker({ field, memory, declared }: Subject): (() => unknown) | undefined {
  if (!field.takesPlainRows || memory.rows?.areOpen === false) return undefined;
  const declaredBlank = blankOf(declaredRow(declared));
  const blank = memory.rows ? memory.rows.blank : declaredBlank;
  return blank === undefined ? undefined : () => JSON.parse(JSON.stringify(blank));
}

function blankOfSlot(slot: Slot): unknown {
  if (slot.kind === 'list') return [];
  if (slot.kind === 'group') {
    return Object.fromEntries([...slot.children].map(([key, child]) => [key, blankOfSlot(child)]));
  }
  const value = slot.field.value();
  if (Array.isArray(value)) return [];
  if (typeof value === 'number' && !slot.type?.isNullable && !slot.type?.choices) return 0;
  return typeof value === 'string' ? '' : typeof value === 'boolean' ? false : null;
}

function patchingNotes(items: SchemaObject, canGrow: boolean, canShrink: boolean): string[] {
  return [
    `Rows are patched by position${items.type === 'object' ? '; {} leaves a row alone' : ''}.`,
    canShrink ? 'Rows past the end are removed.' : 'Rows cannot be removed: send one for each.',
    canGrow ? '' : 'Rows cannot be added.',
  ];
}
