import { InjectionToken, WritableSignal, signal } from '@angular/core';
import { day } from '../days';
import { Extra } from './extras';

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

/** The checkout's model. It outlives the page, so going back to the pizza loses nothing. */
export const ORDER_DETAILS = new InjectionToken<WritableSignal<OrderDetails>>('ORDER_DETAILS', {
  factory: () => signal(blankDetails()),
});
