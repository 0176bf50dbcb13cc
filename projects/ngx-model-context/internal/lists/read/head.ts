import { DebugNode } from '@angular/core';
import { BUTTON } from 'ngx-model-context/internal/see';
import { hasOwnText, isRendered, isSeen, textIn } from './seen';
import type { Placed } from './table';

const BOLD = 600;

/**
 * Whether a list's first part only names the columns of its cards, as in a table that is made of
 * `<li>` or `<div>`. A record may stand first and be written out too, so it must also look like a head.
 */
export function isHead(part: Element): boolean {
  if (part.previousElementSibling || !isWrittenOut(part) || !isSeen(part)) return false;
  const cells = partsSideBySide(part);
  const names = cells.map(textIn);
  const isPlain = !part.querySelector(`${BUTTON}, a[href], select, input:not([type=checkbox])`);
  if (names.filter(Boolean).length < 2 || !isPlain || /\d/.test(names.join())) return false;
  const next = part.nextElementSibling;
  return (
    [part, cells[0].parentElement!].some((each) => each.matches('header, [class*=head]')) ||
    /^actions?$/i.test(names.at(-1)!) ||
    (areBold(cells) && !(next && areBold(partsSideBySide(next))))
  );
}

/** A head's cells, or a card's. */
export function cellsIn(part: Element): Placed[] {
  return partsSideBySide(part).map((cell, column) => ({ cell, column, span: 1 }));
}

/** Whether each of a card's cells stands under one of the head's. */
export function standUnder(cells: readonly Placed[], head: readonly Placed[]): boolean {
  return (
    cells.length === head.length &&
    cells.every(({ cell, column }) => {
      const [own, above] = [cell, head[column].cell].map((each) => each.getBoundingClientRect());
      return own.left <= above.right && above.left <= own.right;
    })
  );
}

/** What `@for` repeats has a context of its own. */
function isWrittenOut(part: Element): boolean {
  return new DebugNode(part).context === new DebugNode(part.parentElement!).context;
}

function partsSideBySide(holder: Element): HTMLElement[] {
  const parts = (Array.from(holder.children) as HTMLElement[]).filter(isRendered);
  if (hasOwnText(holder)) return [];
  if (parts.length === 1) return partsSideBySide(parts[0]);
  const lefts = parts.map((part) => part.getBoundingClientRect().left);
  return lefts.every((left, index) => !index || left !== lefts[index - 1]) ? parts : [];
}

function areBold(cells: readonly HTMLElement[]): boolean {
  const isBold = (cell: Element): boolean => Number(getComputedStyle(cell).fontWeight) >= BOLD;
  return cells.length > 0 && cells.every(isBold);
}
