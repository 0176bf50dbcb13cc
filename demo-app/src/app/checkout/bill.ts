import { Pizza, nameOf, priceOf } from '../pizza/pizza';
import { EXTRAS } from './extras';
import { OrderDetails } from './order-details';

export const DELIVERY_FEE = 300;

export interface Bill {
  readonly lines: readonly { label: string; cents: number }[];
  readonly total: number;
}

/** `discount` is a share of the food's price, from 0 to 1. */
export function billFor(pizza: Pizza, { extras, method }: OrderDetails, discount: number): Bill {
  const lines = [
    { label: nameOf(pizza), cents: priceOf(pizza) },
    ...extras
      .filter(({ quantity }) => quantity > 0)
      .map(({ item, quantity }) => ({
        label: `${quantity} × ${EXTRAS[item].title}`,
        cents: quantity * EXTRAS[item].price,
      })),
  ];
  const sum = (): number => lines.reduce((total, { cents }) => total + cents, 0);
  if (discount) lines.push({ label: 'Promo code', cents: -Math.round(sum() * discount) });
  if (method === 'delivery') lines.push({ label: 'Delivery', cents: DELIVERY_FEE });
  return { lines, total: sum() };
}
