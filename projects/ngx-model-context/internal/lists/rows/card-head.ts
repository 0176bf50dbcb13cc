import { BUTTON, type Placed, shapeOf } from 'ngx-model-context/internal/see';
import { contentText, hasOwnText, isRendered } from 'ngx-model-context/internal/see/reading';
import { Columns } from './columns';
import type { Row, Rows } from './row';

const BOLD = 600;

/** Cards that line up under a line of column names have cells, as a table's rows do. */
export function underHead(rows: readonly Row[]): Rows {
  const first = rows.findIndex(({ kind }) => kind === 'record');
  const head = rows[first - 1];
  const names = head && cellsIn(head.elements[0]);
  if (!head || !isHead(head, names, rows[first].elements[0])) return { rows };
  const columns = new Columns(names);
  const withCells = rows.flatMap((row) => {
    if (row === head) return [];
    const cells = row.kind === 'aside' ? [] : cellsIn(row.elements[0]);
    if (cells.length === names.length) return { ...row, cells: () => cells };
    // Its text would hold the column that is kept back.
    return names.some(({ column }) => columns.at(column).isIgnored) && row.kind !== 'aside'
      ? { ...row, cells: () => [] }
      : row;
  });
  return { rows: withCells, columns };
}

/** A record may stand first and look like the rest, so a head must differ from them. */
function isHead({ elements: [line] }: Row, names: readonly Placed[], card: Element): boolean {
  const cells = cellsIn(card);
  const isPlain = !line.querySelector(`${BUTTON}, a[href], select, input:not([type=checkbox])`);
  const named = names.filter(({ cell }) => contentText(cell));
  const differs =
    shapeOf(line) !== shapeOf(card) ||
    (line.classList.length > card.classList.length && !/\d/.test(line.textContent)) ||
    (areBold(names) && !areBold(cells));
  return isPlain && named.length > 1 && differs && standUnder(cells, names);
}

function cellsIn(card: Element): Placed[] {
  return partsSideBySide(card).map((cell, column) => ({ cell, column, span: 1 }));
}

function standUnder(cells: readonly Placed[], head: readonly Placed[]): boolean {
  return (
    cells.length === head.length &&
    cells.every(({ cell, column }) => {
      const [own, above] = [cell, head[column].cell].map((each) => each.getBoundingClientRect());
      return own.left <= above.right && above.left <= own.right;
    })
  );
}

function partsSideBySide(holder: Element): HTMLElement[] {
  const parts = (Array.from(holder.children) as HTMLElement[]).filter(isRendered);
  if (hasOwnText(holder)) return [];
  if (parts.length === 1) return partsSideBySide(parts[0]);
  const lefts = parts.map((part) => part.getBoundingClientRect().left);
  return lefts.every((left, index) => !index || left !== lefts[index - 1]) ? parts : [];
}

function areBold(cells: readonly Placed[]): boolean {
  return cells.every(({ cell }) => Number(getComputedStyle(cell).fontWeight) >= BOLD);
}
