import { partOf } from 'ngx-model-context/internal/kits/controls';
import { findAll } from 'ngx-model-context/internal/see';

const ROLES = ['combobox', 'listbox', 'radiogroup', 'radio', 'option', 'menu', 'tree', 'grid'];
const POPUP = [
  ...ROLES.map((role) => `[role=${role}]`),
  '[aria-haspopup]:not([aria-haspopup=false])',
  '[aria-autocomplete]:not([aria-autocomplete=none])',
  '[aria-expanded]',
].join();
const NAME =
  /select|picker|calendar|dropdown|combo|chooser|typeahead|auto-?complete.|.auto-?complete|input-?(date|time|chip|tag)|(date|time|chip|tag)s?-?input/i;
const OPTION_INPUTS = /(options|items|choices|suggestions|datasource)$/i;

/** Whether ARIA speaks of choices or a popup anywhere in it, the parts in `known` aside. */
export function hasPopup(element: HTMLElement, known: readonly Element[] = []): boolean {
  return (
    element.matches(POPUP) ||
    findAll(element, POPUP).some((sign) => !known.some((part) => part.contains(sign)))
  );
}

/** Whether its tag, a directive's attribute or a list among its inputs says that it offers choices. */
export function isNamedAsChooser(element: HTMLElement): boolean {
  const part = partOf(element);
  return (
    [element.localName, ...element.getAttributeNames()].some((name) => NAME.test(name)) ||
    [...part.inputs.keys()].some(
      (name) => OPTION_INPUTS.test(name) && Array.isArray(part.input(name)),
    )
  );
}

/** How many things it has to click, as a row of swatches has. */
export function countButtons(element: HTMLElement): number {
  const buttons = 'button, select, [role=button], [type=checkbox], [type=radio], [tabindex="0"]';
  return findAll(element, buttons).length;
}
