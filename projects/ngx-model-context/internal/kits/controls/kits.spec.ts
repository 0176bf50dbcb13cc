import type { BoundControl } from './control-adapter';
import { KITS } from './kits';

/** What the shipped adapters make of an element whose accessor and inputs are given. */
async function read(html: string, accessor: object, inputs: Record<string, unknown> = {}) {
  document.body.innerHTML = html;
  const element = document.body.firstElementChild as HTMLElement;
  const input = (name: string) => inputs[name];
  const control = {
    element,
    accessor,
    component: accessor,
    input,
    group: [{ element }],
  } as unknown as BoundControl;
  const fits = ({ selector, matches }: Omit<(typeof KITS)[number], 'load'>) =>
    element.matches(selector) && (matches?.(control) ?? true);
  const { ADAPTERS } = await KITS.find(fits)!.load();
  return ADAPTERS.find(fits)!.read(control);
}

describe('a control whose kit has dropped a private member is left out', () => {
  it.each([
    ['<mat-select></mat-select>', { options: [{ value: 1, viewValue: 'One' }] }, {}],
    ['<mat-chip-grid></mat-chip-grid>', {}, {}],
    ['<input class="mat-datepicker-input">', {}, {}],
    ['<input class="mat-timepicker-input">', {}, {}],
    ['<input class="mat-mdc-autocomplete-trigger">', { autocomplete: { options: [] } }, {}],
    ['<input ngbDatepicker>', {}, {}],
    ['<ngb-timepicker></ngb-timepicker>', {}, {}],
    ['<input role="combobox">', {}, { ngbTypeahead: () => [] }],
    ['<input>', {}, { dropSpecialCharacters: null, mask: '00' }],
  ])('%s', async (html, accessor, inputs) => {
    expect(await read(html, accessor, inputs)).toBeUndefined();
  });
});
