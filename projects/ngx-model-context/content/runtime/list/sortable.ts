import { KIT_SORTER, NEVER_SORTS } from '../kits/kit';

/** By ARIA, by a kit's mark, or by the name of an app's own directive or class. */
export function isSortable(header: Element): boolean {
  if (header.matches(`${NEVER_SORTS}, [aria-disabled=true]`)) return false;
  const names = [...header.getAttributeNames(), ...Array.from(header.classList)];
  return (
    header.matches(`[aria-sort], ${KIT_SORTER}`) ||
    names.some((name) => /(?<!un|not-|non-)sortable$/i.test(name))
  );
}
