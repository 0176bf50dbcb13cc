import { KIT_SELECTED_ROW } from 'ngx-model-context/internal/kits/lists';
import type { Columns } from './columns';
import type { Row } from './row';
import type { RowParts } from './row-buttons';

const BOX = 'input:is([type=checkbox], [type=radio]):not([role=switch]), [role=checkbox]';

/**
 * What a person presses to select a row: its only box, or the one in a column with no name. A box
 * under a name, such as "Paid", is a value unless a box in that header selects all.
 */
export function selectionBoxOf(
  row: Row,
  { parts }: RowParts,
  columns: Columns | undefined,
): HTMLElement | undefined {
  const boxes = parts.filter(({ element }) => element.matches(BOX));
  const selectsAll = ({ header }: RowParts['parts'][number]): boolean =>
    Boolean(columns?.named.find(({ key }) => key === header)?.header?.querySelector(BOX));
  const unnamed = boxes.filter((box) => !box.header || selectsAll(box));
  const [box, other] = unnamed.length ? unnamed : boxes;
  // Of several boxes with no name, a table's first one selects.
  if (box && (!other || (row.cells && unnamed.length))) return box.element;
  return !box && row.elements[0].matches('[aria-selected]') ? row.elements[0] : undefined;
}

export function isSelected(row: Row, box: HTMLElement | undefined): boolean {
  const selected = `:checked, [aria-checked=true], [aria-selected=true], ${KIT_SELECTED_ROW}`;
  return (box ?? row.elements[0]).matches(selected);
}
