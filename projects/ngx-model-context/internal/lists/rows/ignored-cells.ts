import { holdsIgnored, ROW } from 'ngx-model-context/internal/see';
import { findRows } from './find-rows';

/** The parts of a list's cards that stand under an ignored column name. No markup ties them to it. */
export function ignoredCardCells(host: HTMLElement): Element[] {
  if (!holdsIgnored(host)) return [];
  const { rows, columns } = findRows(host, new Set());
  return rows.flatMap(({ cells, elements }) => {
    if (!cells || !columns || elements[0].matches(ROW)) return [];
    const placed = cells();
    // A card that does not line up has no cells, and may hold that column anywhere.
    if (!placed.length) return elements;
    return placed.flatMap(({ cell, column }) => (columns.at(column).isIgnored ? cell : []));
  });
}
