import { shapeOf } from 'ngx-model-context/internal/see';
import { groupsIn } from './card-groups';
import { areControls, HEADING, isPageNumber, type Piece, piecesIn, runsIn } from './pieces';
import type { Rows } from './row';
import { rowsOfRun } from './run-rows';
import { writtenOutRows } from './written-out-rows';

/**
 * The cards in an element. They are what a template's loop repeats there, so a notice, a heading or
 * a sum is told from a record by how it came to be, in any language.
 *
 * `known` has the shapes that this list's records have had.
 */
export function cardRows(host: HTMLElement, known: Set<string>): Rows {
  const pieces = piecesIn(host);
  const run = mainRun(pieces) ?? buttonsAsCards(pieces, host, known);
  if (!run) {
    // With nothing else to go by, a loop's buttons may be the records or a toolbar.
    const [buttons] = known.size
      ? []
      : runsIn(pieces).filter(([first]) => !isPageNumber(first.element));
    return buttons
      ? { ...rowsOfRun(pieces, buttons), isUnsure: true }
      : writtenOutRows(host, known);
  }
  const rows = rowsOfRun(pieces, run);
  known.add(shapeOf(run[0].element));

  const groups = groupsIn(run);
  if (!groups) return rows;
  const ofRun = new Set(run);
  const inner = pieces.flatMap((piece) => (ofRun.has(piece) ? piecesIn(piece.element) : piece));
  const innerRun = mainRun(inner);
  if (!innerRun) return rows;
  return { ...rowsOfRun(inner, innerRun), isUnsure: groups === 'titled', ungrouped: rows };
}

/** What the loop with the most to say has made. */
function mainRun(pieces: readonly Piece[]): Piece[] | undefined {
  const runs = runsIn(pieces).filter((run) => !areControls(run));
  if (runs.length < 2) return runs[0];
  const weightOf = ({ element }: Piece): number =>
    element.matches(HEADING) ? 0 : element.textContent.length + 1;
  const weights = runs.map((run) => run.reduce((sum, piece) => sum + weightOf(piece), 0));
  return runs[weights.indexOf(Math.max(...weights))];
}

/** Buttons are the records where they stand right in the list. */
function buttonsAsCards(
  pieces: readonly Piece[],
  host: Element,
  known: Set<string>,
): Piece[] | undefined {
  return runsIn(pieces).find(
    ([{ element }]) =>
      known.has(shapeOf(element)) ||
      (element.parentElement === host && !isPageNumber(element)) ||
      element.parentElement?.matches('[role=list], [role=listbox]'),
  );
}
