import { likelySave, shorten } from 'ngx-model-context/internal/advice';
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
import { toolAttributes } from './names';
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
    .map((form) => {
      const candidates = form.buttons
        .candidates()
        .map((button) => ({ button, label: labelOf(button) }));
      return {
        form,
        candidates: candidates.map(({ button }) => button),
        likely: likelySave(candidates)?.button,
      };
    });
  // Where no label tells, a tool for any of them might be one for Save, with nobody to review the form.
  const undecided = unsaved.filter(({ likely, candidates }) => !likely && candidates.length > 1);
  const mayBeSave = new Set(undecided.flatMap(({ candidates }) => candidates));

  // Those with no label may each do something else.
  const alike = groupBy(
    buttons.filter((button) => !mayBeSave.has(button)),
    (button) => (buttonName(button) === UNNAMED ? button : buttonName(button)),
  );
  const gaps = [...alike.values()].map((elements): PlacedGap => {
    const [button] = elements;
    const name = buttonName(button);
    const saves = unsaved.find(({ likely }) => elements.includes(likely!));
    return {
      kind: 'button',
      name,
      ...(saves ? asSaveButton(saves.likely!, saves.form) : asTool(elements, name, scan)),
      elements,
    };
  });
  return [...undecided.map(({ form, candidates }) => whichSaves(form, candidates)), ...gaps];
}

function whichSaves(form: FormPart, candidates: readonly HTMLElement[]): PlacedGap {
  return {
    kind: 'button',
    name: shorten(candidates.map(buttonName).join(', ')),
    reason: `It is not known which button saves ${toolNameOf(form)}.`,
    fix: 'Add this to the one that does.',
    add: `toolSubmit="${toolNameOf(form)}"`,
    elements: candidates,
  };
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
  const attributes = [
    ...host,
    toolAttributes(
      scan.newName(isMenu ? 'menu' : 'press', name === UNNAMED ? '' : name),
      isMenu ? 'menu' : 'button',
      label,
    ),
    ...(isMenu ? ['toolMenu'] : []),
    ...(twin ? ['[toolItem]="row.name"'] : []),
    'toolConfirm',
  ];
  return {
    reason: 'It has no tool.',
    fix: `Add this to it${twin ? ', with what tells each from the others as its item' : ''}. Leave out toolConfirm if it changes nothing. ${IMPORT}`,
    add: attributes.join(' '),
  };
}

/** A dialog of nothing but words and buttons, as "Delete this?" is, is for the user to answer. */
function answersQuestion(button: Element): boolean {
  const dialog = button.closest(DIALOG);
  return Boolean(dialog) && !dialog!.querySelector(`${CONTROL}, table, [role=tab]`);
}
