import { toolName } from 'ngx-model-context/internal/advice';
import {
  angularFormKind,
  type FieldReport,
  FORM_TOOL,
  type FormPart,
  holdsSecret,
  isFormPart,
  PAGE_PARTS,
  shapeOf,
  withAncestors,
} from 'ngx-model-context/internal/see';
import { groupBy } from 'ngx-model-context/internal/util';
import { BOUND, fieldName, fieldOf, isRadio, openControls } from './controls';
import { exposeLine } from './field-fix';
import type { PlacedGap } from './gap';
import { titleOf, toolAttributes } from './names';
import type { Scan } from './scan';

const SUBMITS = ['[toolsubmit]', '[type=submit]', 'button:not([type])'];
const IMPORT = {
  reactive: 'Import ReactiveFormTool from ngx-model-context/reactive-forms.',
  signal: 'Import FormTool from ngx-model-context/forms.',
};

/** The forms whose tool is listed, and the search controls of lists. */
export function servedForms(scan: Scan): FormPart[] {
  return [...PAGE_PARTS].filter(isFormPart).filter((form) => scan.listed(toolNameOf(form)));
}

/** The fields that the engine's survey leaves out, where the developer could change that. */
export function servedFormGaps(scan: Scan): PlacedGap[] {
  const forms = servedForms(scan).filter(({ element }) => scan.isOpen(element));
  const gaps = forms.flatMap((form) => [...leftOut(form, scan), ...keyless(form, scan)]);
  const surveyed = forms.flatMap((form) => form.fields().flatMap(({ slot }) => slot.elements));
  scan.account(surveyed);

  for (const form of forms) {
    for (const control of openControls(scan, form.element)) {
      scan.account([control]);
      // A widget may have a box beside it, as a list of chips has.
      const widgets = surveyed.filter(({ localName }) => localName.includes('-'));
      const holder = control.parentElement;
      if (holder !== form.element && widgets.some((each) => each.parentElement === holder))
        continue;
      gaps.push({
        kind: 'field',
        name: fieldName([control]),
        reason: `It is in ${toolNameOf(form)}, which does not know this kind of control.`,
        fix: 'Bind it to the form, or write a control adapter.',
        add: '',
        elements: [control],
      });
    }
  }
  return gaps;
}

export function unservedFormGaps(scan: Scan): PlacedGap[] {
  const forms = [...groupBy(openControls(scan), formOf)].flatMap(([form, controls]) => {
    if (!form) return [];
    scan.account([...controls, ...submitOf(form)]);
    // The browser serves a plain HTML form by itself.
    if (!angularFormKind(form) && scan.listed(form.getAttribute('toolname'))) return [];
    const name = titleOf(form, { mayHoldIt: true }) || fieldName([controls[0]]);
    return { form, controls, name };
  });
  // One form in each row or card is written once in the template.
  const alike = groupBy(forms, ({ form, controls }) =>
    [shapeOf(form), ...controls.map((each) => fieldName([each]))].join(),
  );
  return [...alike.values()].map((all) => {
    const [{ form, controls, name }] = all;
    const advice = formAdvice(form, controls, name, { isRepeated: all.length > 1, scan });
    return { kind: 'form', name, ...advice, elements: all.map((each) => each.form) };
  });
}

function formAdvice(
  form: HTMLElement,
  controls: readonly HTMLElement[],
  name: string,
  { isRepeated, scan }: { isRepeated: boolean; scan: Scan },
): Pick<PlacedGap, 'reason' | 'fix' | 'add' | 'otherwise'> {
  const kind = angularFormKind(form);
  if (form.hasAttribute('toolname') && kind) {
    return { reason: 'It has toolname, but no directive.', fix: IMPORT[kind], add: '' };
  }
  const toImport = kind && !form.matches(FORM_TOOL) ? ` ${IMPORT[kind]}` : '';
  const tool = scan.newName('fill', name);
  const asTool = isRepeated
    ? {
        fix: `Add this to the form, with a name that differs for each: two forms of one name both stop serving.${toImport}`,
        add: toolAttributes(`${tool}_{{ $index }}`, 'form', name),
      }
    : { fix: `Add this to the form.${toImport}`, add: toolAttributes(tool, 'form', name) };
  if (!controls.some((each) => holdsSecret(each) && !each.matches('[type=file]')))
    return { reason: 'It has no tool.', ...asTool };
  return {
    reason: 'It has no tool, and asks for a password or a card.',
    fix: "If it is the user's alone, as a sign-in is, add this to the form.",
    add: 'toolIgnore',
    otherwise: { ...asTool, fix: `Otherwise agents can fill its other fields. ${asTool.fix}` },
  };
}

/** Controls in no form. One that searches is most likely a list's. */
export function looseFieldGaps(scan: Scan): PlacedGap[] {
  const controls = openControls(scan);
  scan.account(controls);
  return [...groupBy(controls, fieldOf).values()].map((elements) => {
    const name = fieldName(elements);
    const gap = { kind: 'field', name, reason: 'It is in no form tool.', elements } as const;
    const searches = elements[0].matches('[type=search]') || /search|filter/i.test(name);
    const [list] = scan.listNames;
    return searches && list
      ? { ...gap, fix: `If it narrows ${list}, add this to it.`, add: `toolFilter="${list}"` }
      : {
          ...gap,
          fix: `Add this to an element round it and its neighbours. ${IMPORT.reactive}`,
          add: `toolGroup ${toolAttributes(scan.newName('fill', name), 'form', name)}`,
        };
  });
}

export function toolNameOf(form: FormPart): string | null | undefined {
  const filtered = form.element.getAttribute('toolfilter');
  if (filtered !== '') return form.toolNames()[0] ?? filtered;
  // A toolFilter without a name belongs to the list round it.
  const list = form.element.closest('[data-content-tool=list]');
  return [...PAGE_PARTS].find((part) => part.element === list)?.toolNames()[0];
}

function leftOut(form: FormPart, scan: Scan): PlacedGap[] {
  // A value with no control is none of the user's either.
  const isGap = ({ offered, slot }: FieldReport): boolean =>
    !offered &&
    Boolean(slot.leftOut?.fix) &&
    (slot.kind === 'list' || slot.elements.some((each) => scan.isOpen(each)));

  return [...groupBy(form.fields().filter(isGap), ({ path }) => path)].map(([path, fields]) => {
    const elements = fields.flatMap(({ slot }) => slot.elements);
    return {
      kind: 'field',
      name: `${toolNameOf(form)}.${path}`,
      reason: fields[0].slot.leftOut!.reason,
      ...fieldAdvice(form, fields[0]),
      elements: elements.length ? elements : [form.element],
    };
  });
}

function fieldAdvice(
  form: FormPart,
  field: FieldReport,
): Pick<PlacedGap, 'fix' | 'add' | 'otherwise'> {
  const { leftOut, kind, isSecret } = field.slot;
  const line = exposeLine(form, field);
  if (!line) return { fix: leftOut!.fix!, add: kind === 'list' ? `toolAdd="${field.path}"` : '' };
  const exposed = { fix: `${leftOut!.fix} That is, ${line.where}:`, add: line.code };
  return isSecret
    ? {
        fix: 'If it is for the user alone, say so with this on it.',
        add: 'toolIgnore',
        otherwise: exposed,
      }
    : exposed;
}

function keyless(form: FormPart, scan: Scan): PlacedGap[] {
  const controls = form.view.survey.layout.keyless.flatMap(([key, field]) =>
    field
      .bindings()
      .flatMap(({ element }) => (scan.isOpen(element) ? { key, element, field } : [])),
  );
  const fields = groupBy(controls, ({ element, field }) =>
    isRadio(element) ? fieldOf(element) : field,
  );
  return [...fields.values()].map((all) => {
    const [{ key }] = all;
    const elements = all.map(({ element }) => element);
    scan.account(elements);
    const name = fieldName(elements);

    const newKey = toolName(name.startsWith('<') || name === key ? '' : name);
    return {
      kind: 'field',
      name,
      reason: key
        ? `Several controls in ${toolNameOf(form)} are called "${key}".`
        : `It has no name or label that ${toolNameOf(form)} could call it by.`,
      ...keyAdvice(elements, newKey),
      elements,
    };
  });
}

/** A key of its own for each radio would let an agent choose several. */
function keyAdvice(elements: readonly HTMLElement[], key: string): Pick<PlacedGap, 'fix' | 'add'> {
  if (elements.length === 1 || !isRadio(elements[0])) {
    return {
      fix: 'Add this to it, with a name that no other field has.',
      add: `toolparamname="${key}"`,
    };
  }
  return elements[0].localName === 'input'
    ? {
        fix: 'These radios are one choice. Add this to each, with one name for all.',
        add: `name="${key}"`,
      }
    : { fix: 'These radios are one choice. Bind them all to one form control.', add: '' };
}

/** A `<form>`, or another element that is bound to a whole form. */
function formOf(control: HTMLElement): HTMLElement | undefined {
  const around = withAncestors(control).slice(1) as HTMLElement[];
  return (
    around.find((each) => each.matches(`form, ${FORM_TOOL}, [toolgroup]`)) ??
    around.findLast((each) => each.matches(BOUND))
  );
}

/** The button that will come with the form's tool. */
function submitOf(form: HTMLElement): Element[] {
  return SUBMITS.flatMap((selector) => form.querySelector(selector) ?? []).slice(0, 1);
}
