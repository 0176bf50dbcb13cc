import {
  BUTTON,
  BUTTON_PARTS,
  DIALOG,
  type FormPart,
  labelOf,
  OPENS_MENU,
} from 'ngx-model-context/internal/see';
import { groupBy } from 'ngx-model-context/internal/util';
import { CONTROL } from './controls';
import { servedForms, toolNameOf } from './forms';
import type { PlacedGap } from './gap';
import { shorten, toolAttributes } from './names';
import type { Scan } from './scan';

const IMPORT = 'Import ButtonTool from ngx-model-context/buttons.';
const UNNAMED = 'A button with no label';

export function buttonGaps(scan: Scan): PlacedGap[] {
  const forms = servedForms(scan);
  scan.account(
    forms.flatMap(({ buttons }) => (buttons.save()?.isCertain ? buttons.save()!.element : [])),
  );
  const isOfField = (button: HTMLElement): boolean =>
    !button.matches(OPENS_MENU) &&
    forms.some(({ element, buttons }) => element.contains(button) && buttons.isOfControl(button));

  const buttons = [...scan.open(`${BUTTON}, [role=tab]`)].filter(
    (button) =>
      !button.matches('a[href]') &&
      !isButtonTool(button, scan) &&
      !isOfField(button) &&
      !answersQuestion(button),
  );
  const unsaved = forms
    .filter(
      ({ buttons, setting }) => !buttons.save()?.isCertain && !setting.directive.toolAutosave(),
    )
    .map((form) => ({ form, candidates: form.buttons.candidates() }));

  // Those with no label may each do something else.
  const alike = groupBy(buttons, (button) =>
    buttonName(button) === UNNAMED ? button : buttonName(button),
  );
  return [...alike.values()].map((elements) => {
    const [button] = elements;
    const name = buttonName(button);
    const saves = /cancel|close|back|discard|delete|reset/i.test(name)
      ? undefined
      : unsaved.find(({ candidates }) => candidates.includes(button));
    return {
      kind: 'button',
      name,
      ...(saves ? asSaveButton(button, saves.form) : asTool(elements, name, scan)),
      elements,
    };
  });
}

export function isButtonTool(button: Element, scan: Scan): boolean {
  const part = BUTTON_PARTS.get(button.closest('[toolbutton]') ?? button);
  return Boolean(scan.listed(part?.toolNames()[0]));
}

/** One with only an icon has the icon's name, where it can be read. */
export function buttonName(button: Element): string {
  const icon = button.querySelector('[name]')?.getAttribute('name');
  return shorten(labelOf(button)) || shorten(icon ?? '') || UNNAMED;
}

type Advice = Pick<PlacedGap, 'reason' | 'fix' | 'add'>;

function asSaveButton(button: HTMLElement, form: FormPart): Advice {
  const name = toolNameOf(form);
  return {
    reason: `It is not known which button saves ${name}.`,
    fix: 'If this one does, add this to it.',
    add: form.buttons.servesBare(button) ? 'toolSubmit' : `toolSubmit="${name}"`,
  };
}

function asTool([button, twin]: readonly HTMLElement[], name: string, scan: Scan): Advice {
  const host = button.matches('button, a') ? [] : ['toolButton'];
  if (button.closest('[toolbutton]')?.hasAttribute('toolname') ?? button.hasAttribute('toolname')) {
    return {
      reason: 'It has toolname, but no directive.',
      fix: IMPORT,
      add: button.closest('[toolbutton]') ? '' : host.join(''),
    };
  }
  const isMenu = button.matches(OPENS_MENU);
  const label = name === UNNAMED ? 'with no label' : name;
  const description = isMenu
    ? `Uses the menu of the button ${label}.`
    : `Presses the button ${label}.`;
  const attributes = [
    ...host,
    toolAttributes(
      scan.newName(isMenu ? 'menu' : 'press', name === UNNAMED ? '' : name),
      description,
    ),
    ...(isMenu ? ['toolMenu'] : []),
    ...(twin ? ['[toolItem]="row.name"'] : []),
  ];
  return {
    reason: 'It has no tool.',
    fix: `Add this to it${twin ? ', with what tells each from the others as its item' : ''}. ${IMPORT}`,
    add: attributes.join(' '),
  };
}

/** A dialog of nothing but words and buttons, as "Delete this?" is, is for the user to answer. */
function answersQuestion(button: Element): boolean {
  const dialog = button.closest(DIALOG);
  return Boolean(dialog) && !dialog!.querySelector(`${CONTROL}, table, [role=tab]`);
}
