import { shorten } from 'ngx-model-context/internal/advice';
import { inputsOf, isDisabled, Labels, withAncestors } from 'ngx-model-context/internal/see';

import type { Scan } from './scan';

export const BOUND = '.ng-touched, .ng-untouched';

const RADIO = '[type=radio], [role=radio]';

export const CONTROL =
  'input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), select, textarea, [contenteditable=true], [role=combobox], [role=switch], [role=checkbox], [role=slider], [role=radio], [role=radiogroup]';

/** The outermost controls that the user could change, and that are not accounted for. */
export function openControls(scan: Scan, within?: Element): HTMLElement[] {
  const found: HTMLElement[] = [];
  for (const element of scan.open(`${CONTROL}, ${BOUND}`, within)) {
    // A form and its groups have those classes too.
    const isControl =
      element.matches(CONTROL) ||
      (element.localName.includes('-') && !element.querySelector(BOUND));
    if (isControl && !found.at(-1)?.contains(element)) found.push(element);
  }
  return found.filter((each) => !isDisabled(each, 'field') && !each.matches('[readonly]'));
}

export function isRadio(control: HTMLElement): boolean {
  return control.matches(RADIO) || control.querySelectorAll(RADIO).length === 1;
}

/** A set of radios is one field: by their name, or else by the least that holds several. */
export function fieldOf(control: HTMLElement): unknown {
  if (!isRadio(control)) return control;
  const holder = withAncestors(control).find((each) => each.querySelectorAll(RADIO).length > 1);
  return (inputsOf(control)[0] ?? control).getAttribute('name') || (holder ?? control);
}

export function fieldName(controls: readonly HTMLElement[]): string {
  const [control] = controls;
  return shorten(
    new Labels().describe(controls) ??
      (inputsOf(control)[0] ?? control).getAttribute('name') ??
      `<${control.localName}>`,
  );
}
