import {
  BUTTON,
  hasIgnoreMark,
  isIgnoredItself,
  type Placed,
  widthOf,
} from 'ngx-model-context/internal/see';
import {
  contentText,
  contentValue,
  isSeen,
  isStruckOut,
  masksItsText,
  PRESSABLE,
  pressablesIn,
  struckOut,
} from 'ngx-model-context/internal/see/reading';
import type { Columns } from './columns';
import type { Row } from './row';

/** What a row says in one of its cells, or in one line of a card. */
export interface Fact {
  readonly key: string;
  readonly value: string | boolean;
  /** Where it stands from the left, or from the top. */
  readonly place: number;
  readonly cell?: HTMLElement;
  /** It holds only the words of buttons. */
  readonly isButtons?: boolean;
}

/** The cells of a row that a person sees and an agent may. */
export function seenCells(row: Row, columns: Columns): Placed[] {
  const cells = row.cells!();
  const isRegular = widthOf(cells) === columns.width;
  return cells.filter(({ cell, column, span }) => {
    const isKeptBack =
      isRegular && span === 1
        ? hasIgnoreMark(cell) || columns.at(column).isIgnored
        : isIgnoredItself(cell);
    return !isKeptBack && isSeen(cell);
  });
}

/** A row's cells, or its lines. `offersButtons` says that its buttons are told apart from them. */
export function factsOf(row: Row, columns: Columns | undefined, offersButtons: boolean): Fact[] {
  if (!row.cells || row.kind === 'aside')
    return linesOf(row, columns).map((value, place) => ({ key: `${place}`, value, place }));
  const isStruck = isStruckOut(row.elements[0]);
  return seenCells(row, columns!).flatMap(({ cell, column }): Fact | [] => {
    const { key, header } = columns!.at(column);
    const read = masksItsText(cell) ? '' : contentValue(cell, { inButtons: !offersButtons });
    const value = isStruck && typeof read === 'string' ? struckOut(read) : read;
    const isButtons =
      typeof value === 'string' &&
      holdsOnlyButtons(cell, offersButtons && !header && columns!.width > 0);
    if (header ? isButtons && value === '' : isButtons || value === '') return [];
    return { key, value, place: column, cell, isButtons };
  });
}

function linesOf(row: Row, columns: Columns | undefined): string[] {
  const parts = row.cells ? seenCells(row, columns!).map(({ cell }) => cell) : row.elements;
  const texts = parts
    .map((part) => contentText(part, { asLines: true, skips: row.skips }))
    .filter(Boolean);
  return texts.length ? texts.join(row.cells ? ' | ' : '\n').split('\n') : [];
}

/** A link's words may well be a value, so they count only where they are told anyway. */
function holdsOnlyButtons(cell: HTMLElement, linksToo: boolean): boolean {
  if (!cell.firstElementChild) return false;
  const isButton = (part: Element): boolean =>
    part.matches(`${BUTTON}, a:not([href]), a[href=""], a[href="#"]`) ||
    (linksToo && !part.matches('input'));
  if (!linksToo && !cell.querySelector(PRESSABLE)) return false;
  const buttons = new Set<Element>(pressablesIn(cell).filter(isButton));
  return (
    buttons.size > 0 &&
    !/[\p{L}\p{N}]/u.test(
      contentText(cell, { skips: (part) => buttons.has(part) }).replace(
        /\[(icon: .*?|graphic)\]/g,
        '',
      ),
    )
  );
}
