import { Service } from '@angular/core';
import { day } from '../days';
import { EXTRAS, Extra } from './extras';
import { OrderDetails } from './order-details';

const DISCOUNTS = new Map([['AGENT10', 0.1]]);

export const UNKNOWN_CODE = 'We do not know that code.';

/** A problem is about a field, or about a row of the extras. */
export type KitchenAnswer =
  { orderNumber: string } | { problem: string; about: 'promoCode' | 'date' | number };

const roundTrip = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 300));

/** Stands where a shop's server would: it answers late, and knows what the form cannot. */
@Service()
export class Kitchen {
  discountFor(promoCode: string): number {
    return DISCOUNTS.get(promoCode.trim().toUpperCase()) ?? 0;
  }

  async accepts(promoCode: string): Promise<boolean> {
    await roundTrip();
    return this.discountFor(promoCode) > 0;
  }

  async take({ date, extras, promoCode }: OrderDetails): Promise<KitchenAnswer> {
    await roundTrip();
    // The form checked the day when it was entered, which may have been before midnight.
    if (date < day()) return { problem: 'That day has passed. Choose another.', about: 'date' };
    // A quick user can submit while the form is still checking the code.
    if (promoCode.trim() && !this.discountFor(promoCode))
      return { problem: UNKNOWN_CODE, about: 'promoCode' };

    const wanted = new Map<Extra['item'], number>();
    for (const [row, { item, quantity }] of extras.entries()) {
      const { title, stock } = EXTRAS[item];
      const total = (wanted.get(item) ?? 0) + quantity;
      if (total > stock)
        return { problem: `The kitchen has only ${stock} × ${title} left.`, about: row };
      wanted.set(item, total);
    }
    return { orderNumber: `PZ-${100_000 + Math.floor(Math.random() * 900_000)}` };
  }
}
