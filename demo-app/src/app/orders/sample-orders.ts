import { day } from '../days';
import { keysOf } from '../keys-of';
import { SIZES, STYLES, TOPPINGS } from '../pizza/menu';
import { PLAIN_PIZZA, Piece, nameOf, priceOf } from '../pizza/pizza';
import { Order } from './saved-orders';

const NAMES = ['Ada', 'Grace', 'Alan', 'Edsger', 'Barbara'];
const DAY_MS = 86_400_000;

/** A dozen orders, one a day back from now: enough to search, sort and page through. */
export function sampleOrders(): Order[] {
  return Array.from({ length: 12 }, (_, age): Order => {
    const pick = <T>(list: readonly T[]): T => list[age % list.length];
    const piece: Piece = { topping: pick(keysOf(TOPPINGS)), size: 'Medium' };
    const pizza = {
      ...PLAIN_PIZZA,
      size: pick(keysOf(SIZES)),
      style: pick(keysOf(STYLES).reverse()),
      pieces: Array<Piece>(5).fill(piece),
    };
    const placed = new Date(Date.now() - age * DAY_MS);
    return {
      // The kitchen's own numbers have six digits.
      orderNumber: `PZ-${1012 - age}`,
      placedAt: placed.toISOString(),
      date: day(0, placed),
      name: pick(NAMES),
      address: null,
      items: [nameOf(pizza)],
      total: priceOf(pizza),
      discount: 0,
      cancelled: false,
    };
  });
}
