import * as z from 'zod/mini';
import { day } from '../days';
import { keysOf } from '../keys-of';
import { Format } from '../tab-storage';
import { EXTRAS, Extra } from './extras';

export interface OrderDetails {
  name: string;
  method: 'pickup' | 'delivery';
  address: { street: string; city: string };
  date: string;
  extras: Extra[];
  promoCode: string;
  cardNumber: string;
}

export function blankDetails(): OrderDetails {
  return {
    name: '',
    method: 'pickup',
    address: { street: '', city: '' },
    date: day(),
    extras: [],
    promoCode: '',
    cardNumber: '',
  };
}

/** `null` for pick-up. */
export function addressOf({ method, address }: OrderDetails): string | null {
  return method === 'delivery' ? `${address.street.trim()}, ${address.city.trim()}` : null;
}

const draft = z.object({
  name: z.string(),
  method: z.enum(['pickup', 'delivery']),
  address: z.object({ street: z.string(), city: z.string() }),
  date: z.string(),
  // An emptied number input holds null.
  extras: z.array(z.object({ item: z.enum(keysOf(EXTRAS)), quantity: z.catch(z.number(), 1) })),
  promoCode: z.string(),
});

/** The card number is never stored. */
export const DRAFT_FORMAT: Format<OrderDetails> = {
  read: (text) => ({ ...draft.parse(JSON.parse(text)), cardNumber: '' }),
  write: ({ cardNumber, ...rest }) => JSON.stringify(rest),
};
