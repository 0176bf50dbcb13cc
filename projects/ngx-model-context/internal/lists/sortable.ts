import { KIT_SORTER, NEVER_SORTS } from 'ngx-model-context/internal/kits/lists';

/** By ARIA, by a kit's mark, or by the name of an app's own directive or class. */
export function isSortable(cell: HTMLElement): boolean {
  const header = sorterOf(cell);
  if (header.matches(`${NEVER_SORTS}, [aria-disabled=true]`)) return false;
  const names = [...header.getAttributeNames(), ...Array.from(header.classList)];
  return (
    header.matches(`[aria-sort], ${KIT_SORTER}`) ||
    names.some((name) => /(?<!un|not-|non-)sortable$/i.test(name))
  );
}

/** A header's cell, or the part of it that says how it sorts. */
export function sorterOf(cell: HTMLElement): HTMLElement {
  return cell.querySelector<HTMLElement>('[aria-sort]') ?? cell;
}
