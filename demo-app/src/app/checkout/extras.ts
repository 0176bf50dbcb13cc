import { keysOf } from '../keys-of';
import { money } from '../money';

/** Prices are in cents. `stock` is how many the kitchen can put in one order. */
export const EXTRAS = {
  'garlic-bread': { title: 'Garlic bread', price: 400, stock: 9 },
  salad: { title: 'Rocket salad', price: 550, stock: 9 },
  lemonade: { title: 'Lemonade', price: 300, stock: 9 },
  tiramisu: { title: 'Tiramisu', price: 600, stock: 2 },
} as const;

export const MAX_QUANTITY = 9;

export const EXTRA_OPTIONS = keysOf(EXTRAS).map((value) => ({
  value,
  label: `${EXTRAS[value].title} (${money(EXTRAS[value].price)})`,
}));

export interface Extra {
  item: keyof typeof EXTRAS;
  quantity: number;
}

export function newExtra(): Extra {
  return { item: 'garlic-bread', quantity: 1 };
}
