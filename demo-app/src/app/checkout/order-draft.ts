import { Service } from '@angular/core';
import { FieldTree } from '@angular/forms/signals';
import { tabSignal } from '../tab-storage';
import { DRAFT_FORMAT, OrderDetails, blankDetails } from './order-details';

/**
 * What the user has entered at the checkout. It outlives the page, and a reload too, but for the card
 * number. An agent's values are not kept: their marks go with the form, and they would pass for the user's.
 */
@Service()
export class OrderDraft {
  readonly details = tabSignal('draft', blankDetails(), DRAFT_FORMAT);
}

/** Marks a restored draft as dirty, by which the library knows it for the user's own. */
export function markEntries(order: FieldTree<OrderDetails>): void {
  const blank = blankDetails();
  const entered = [
    ...(['name', 'method', 'date', 'promoCode'] as const)
      .filter((key) => order[key]().value() !== blank[key])
      .map((key) => order[key]()),
    ...[order.address.street(), order.address.city()].filter(({ value }) => value()),
    ...[...order.extras].flatMap(({ item, quantity }) => [item(), quantity()]),
  ];
  for (const field of entered) field.markAsDirty();
  // A date input is dirty from the start, so it counts only once it is touched.
  if (entered.includes(order.date())) order.date().markAsTouched();
}
