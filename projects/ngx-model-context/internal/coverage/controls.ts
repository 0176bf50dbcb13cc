import { inputsOf, isDisabled, Labels } from 'ngx-model-context/internal/see';
import { shorten } from './names';
import type { Scan } from './scan';

export const BOUND = '.ng-touched, .ng-untouched';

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

/** A set of radios is one field. */
export function fieldOf(control: HTMLElement): unknown {
  return (control.matches('[type=radio]') && control.getAttribute('name')) || control;
}

export function fieldName(controls: readonly HTMLElement[]): string {
  const [control] = controls;
  return shorten(
    new Labels().describe(controls) ??
      (inputsOf(control)[0] ?? control).getAttribute('name') ??
      `<${control.localName}>`,
  );
}
