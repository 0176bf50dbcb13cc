import { Pizza, nameOf, priceOf } from '../pizza/pizza';
import { EXTRAS, MAX_QUANTITY } from './extras';
import { OrderDetails } from './order-details';

export const DELIVERY_FEE = 300;

export interface Bill {
  readonly lines: readonly { label: string; cents: number }[];
  /** What the promo code takes off. */
  readonly discount: number;
  readonly total: number;
}

/** `share` is what comes off the food's price, from 0 to 1. */
export function billFor(pizza: Pizza, { extras, method }: OrderDetails, share: number): Bill {
  const lines = [
    { label: nameOf(pizza), cents: priceOf(pizza) },
    ...extras
      .filter(
        ({ quantity }) => Number.isInteger(quantity) && quantity > 0 && quantity <= MAX_QUANTITY,
      )
      .map(({ item, quantity }) => ({
        label: `${quantity} × ${EXTRAS[item].title}`,
        cents: quantity * EXTRAS[item].price,
      })),
  ];
  const sum = (): number => lines.reduce((total, { cents }) => total + cents, 0);
  const discount = Math.round(sum() * share);
  if (discount) lines.push({ label: 'Promo code', cents: -discount });
  if (method === 'delivery') lines.push({ label: 'Delivery', cents: DELIVERY_FEE });
  return { lines, discount, total: sum() };
}
