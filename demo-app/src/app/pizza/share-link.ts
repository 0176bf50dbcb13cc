import { keysOf } from '../keys-of';
import { MAX_PIECES, PIECE_SIZES, SIZES, STYLES, TOPPINGS } from './menu';
import { Piece, Pizza } from './pizza';

// The toppings come before the parts of fixed shape, so that a link cut short never reads as valid.
const CODE = /^v1\.([\w-]*)\.([a-z-]+)\.([a-z]+)\.([01])([01])$/;
const RUN = /^([a-z]+)-([a-z]+)-([1-9]\d{0,2})$/;

const slug = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

/** A link that restores the pizza, such as `/?pizza=v1.basil-small-3.large.pesto.11`. */
export function shareLink(pizza: Pizza): string {
  return new URL(`?pizza=${shareCode(pizza)}`, document.baseURI).href;
}

export function shareCode({ pieces, size, style, sauce, cheese }: Pizza): string {
  const runs: { kind: string; count: number }[] = [];
  for (const piece of pieces) {
    const kind = `${piece.topping}-${slug(piece.size)}`;
    const last = runs.at(-1);
    if (last?.kind === kind) last.count++;
    else runs.push({ kind, count: 1 });
  }
  const toppings = runs.map(({ kind, count }) => `${kind}-${count}`).join('_');
  return ['v1', toppings, slug(size), slug(style), `${+sauce}${+cheese}`].join('.');
}

/** Reads the `pizza` parameter of a share link. `undefined` if it is damaged or of another version. */
export function readShareCode(code: string): Pizza | undefined {
  const [, toppings, sizeSlug, styleSlug, sauce, cheese] = CODE.exec(code) ?? [];
  const size = lookUp(SIZES, sizeSlug);
  const style = lookUp(STYLES, styleSlug);
  const pieces = readPieces(toppings);
  return (
    size && style && pieces && { size, style, sauce: sauce === '1', cheese: cheese === '1', pieces }
  );
}

function readPieces(runs: string): Piece[] | undefined {
  const pieces: Piece[] = [];
  for (const run of runs ? runs.split('_') : []) {
    const [, toppingSlug, sizeSlug, count] = RUN.exec(run) ?? [];
    const topping = lookUp(TOPPINGS, toppingSlug);
    const size = lookUp(PIECE_SIZES, sizeSlug);
    if (!topping || !size || pieces.length + Number(count) > MAX_PIECES) return undefined;
    pieces.push(...Array<Piece>(Number(count)).fill({ topping, size }));
  }
  return pieces;
}

function lookUp<Table extends object>(table: Table, wanted: string): keyof Table | undefined {
  return keysOf(table).find((name) => slug(name) === wanted);
}
