import {
  angularFormKind,
  type FieldReport,
  FORM_TOOL,
  type FormPart,
  isFormPart,
  PAGE_PARTS,
  withAncestors,
} from 'ngx-model-context/internal/see';
import { groupBy } from 'ngx-model-context/internal/util';
import { BOUND, fieldName, fieldOf, openControls } from './controls';
import type { PlacedGap } from './gap';
import { snakeCase, titleOf, toolAttributes } from './names';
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
  return [...groupBy(openControls(scan), formOf)].flatMap(([form, controls]) => {
    if (!form) return [];
    scan.account([...controls, ...submitOf(form)]);
    const kind = angularFormKind(form);
    const given = form.getAttribute('toolname');
    // The browser serves a plain HTML form by itself.
    if (!kind && scan.listed(given)) return [];

    const name = titleOf(form, { mayHoldIt: true }) || fieldName([controls[0]]);
    const gap = { kind: 'form', name, elements: [form] } as const;
    if (given && kind) {
      return { ...gap, reason: 'It has toolname, but no directive.', fix: IMPORT[kind], add: '' };
    }
    const toImport = kind && !form.matches(FORM_TOOL) ? ` ${IMPORT[kind]}` : '';
    return {
      ...gap,
      reason: 'It has no tool.',
      fix: `Add this to the form.${toImport}`,
      add: toolAttributes(scan.newName('fill', name), `Fills in the form ${name}.`),
    };
  });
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
          add: `toolGroup ${toolAttributes(scan.newName('set', name), `Sets ${name}.`)}`,
        };
  });
}

export function toolNameOf(form: FormPart): string | null | undefined {
  return form.toolNames()[0] ?? form.element.getAttribute('toolfilter');
}

function leftOut(form: FormPart, scan: Scan): PlacedGap[] {
  // A value with no control is none of the user's either.
  const isGap = ({ offered, slot }: FieldReport): boolean =>
    !offered &&
    Boolean(slot.leftOut?.fix) &&
    (slot.kind === 'list' || slot.elements.some((each) => scan.isOpen(each)));

  return [...groupBy(form.fields().filter(isGap), ({ path }) => path)].map(([path, fields]) => {
    const { leftOut, kind, isSecret } = fields[0].slot;
    const elements = fields.flatMap(({ slot }) => slot.elements);
    return {
      kind: 'field',
      name: `${toolNameOf(form)}.${path}`,
      reason: leftOut!.reason,
      fix: isSecret ? `${leftOut!.fix} If not, say so with this.` : leftOut!.fix!,
      add: isSecret ? 'toolIgnore' : kind === 'list' ? `toolAdd="${path}"` : '',
      elements: elements.length ? elements : [form.element],
    };
  });
}

function keyless(form: FormPart, scan: Scan): PlacedGap[] {
  return form.view.survey.layout.keyless.flatMap(([key, field]) => {
    const elements = field
      .bindings()
      .map(({ element }) => element)
      .filter((each) => scan.isOpen(each));
    if (!elements.length) return [];
    scan.account(elements);
    const name = fieldName(elements);
    return {
      kind: 'field',
      name,
      reason: key
        ? `Several controls in ${toolNameOf(form)} are called "${key}".`
        : `It has no name or label that ${toolNameOf(form)} could call it by.`,
      fix: 'Add this to it, with a name that no other field has.',
      add: `toolparamname="${snakeCase(name)}"`,
      elements,
    };
  });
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
