import { PIECE_SIZES, PieceSize, SIZES, STYLES, Size, Style, TOPPINGS, Topping } from './menu';

export interface Piece {
  readonly topping: Topping;
  readonly size: PieceSize;
}

export type Layer = 'sauce' | 'cheese';

export interface Pizza extends Readonly<Record<Layer, boolean>> {
  readonly size: Size;
  readonly style: Style;
  /** In the order in which they were added. */
  readonly pieces: readonly Piece[];
}

export const PLAIN_PIZZA: Pizza = {
  size: 'Medium',
  style: 'Classic',
  sauce: true,
  cheese: true,
  pieces: [],
};

/** In cents. */
export function priceOf({ size, style, pieces }: Pizza): number {
  return pieces.reduce(
    (sum, piece) => sum + TOPPINGS[piece.topping].price * PIECE_SIZES[piece.size].priceFactor,
    SIZES[size].price + STYLES[style].price,
  );
}

export function countToppings({ pieces }: Pizza): Map<Topping, number> {
  const counts = new Map<Topping, number>();
  for (const { topping } of pieces) counts.set(topping, (counts.get(topping) ?? 0) + 1);
  return counts;
}

/** For example "Large Pesto with mushroom and olive, no cheese". */
export function nameOf(pizza: Pizza): string {
  const toppings = [...countToppings(pizza).keys()].map((id) => TOPPINGS[id].title.toLowerCase());
  return [
    `${pizza.size} ${pizza.style}`,
    toppings.length ? ` with ${new Intl.ListFormat('en-GB').format(toppings)}` : '',
    pizza.sauce ? '' : ', no sauce',
    pizza.cheese ? '' : ', no cheese',
  ].join('');
}
