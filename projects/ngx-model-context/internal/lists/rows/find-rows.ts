import { rootHolding, ROW } from 'ngx-model-context/internal/see';
import { isSeenWithin, originsIn } from 'ngx-model-context/internal/see/reading';
import { cardRows } from './card-rows';
import type { Row, Rows } from './row';
import { tableRows } from './table-rows';
import { TREE_NODE, treeRows } from './tree-rows';
import { TABLE_SHAPE } from './written-out-rows';

/** The rows of a tree, a table or a list of cards. `known` has the shapes that its records have had. */
export function findRows(host: HTMLElement, known: Set<string>): Rows {
  const root = rootHolding(host, `${ROW}, ${TREE_NODE}`);
  const first = root?.querySelector(`${ROW}, ${TREE_NODE}`);
  let found: Rows;
  if (root && first?.matches(TREE_NODE)) found = treeRows(root, host);
  else if (root && first && isOneTable(root, first, host)) {
    known.add(TABLE_SHAPE);
    found = tableRows(root, host);
  } else found = withSetSize(cardRows(host, known));
  // Titles and notices alone are an empty list.
  return found.rows.some(({ kind }) => kind !== 'aside') ? found : { ...found, rows: [] };
}

/** Each card may hold a small table of its own. */
function isOneTable(root: ParentNode, first: Element, host: Element): boolean {
  if (host.matches('table, [role$=grid], [role=table]')) return true;
  const table = first.closest('table, [role$=grid], [role=table]') ?? first.parentElement!;
  if (table !== host && !isSeenWithin(table, host) && table.querySelector('td')) return false;
  const originOf = originsIn(host);
  const loops = originOf(table)?.rounds.length;
  const last = table.querySelector('tbody > tr:last-of-type, :scope > tr:last-of-type');
  // The tables of groups have headers, and a loop of their own.
  if (loops)
    return (
      Boolean(table.querySelector('thead') && last && originOf(last)!.rounds.length > loops) ||
      !last
    );
  const tables = Array.from(root.querySelectorAll('table'));
  const areSeveral = tables.length > 1 && !tables[0].contains(tables[1]);
  return (
    !areSeveral ||
    !tables.every((each) => each.querySelector('tbody td:not(:empty), :scope > tr td:not(:empty)'))
  );
}

/** Cards may say where they stand in the whole list, and how long that is. */
function withSetSize(found: Rows): Rows {
  const numberOf = ({ elements: [card] }: Row, name: string): number =>
    Number((card.hasAttribute(name) ? card : card.firstElementChild)?.getAttribute(name) ?? 0);
  const first = found.rows.find(({ kind }) => kind === 'record');
  const size = first ? numberOf(first, 'aria-setsize') : 0;
  // Groups each have a set of their own.
  if (!size || found.rows.some(({ kind }) => kind === 'aside')) return found;
  const rows = found.rows.map((row) => {
    const place = numberOf(row, 'aria-posinset');
    return place ? { ...row, index: place - 1 } : row;
  });
  return { ...found, rows, ariaTotal: size < 0 ? Infinity : size };
}
