import { FieldTree } from '@angular/forms/signals';
import { OrderDetails, blankDetails } from './order-details';
import { isSame } from './order-draft';

/**
 * The library learns whose entry a field holds from `input` events, and puts the user's back after a
 * failed call. This form never saw the typing of a draft from an earlier visit, so it is told of it.
 */
export function reportEntries(order: FieldTree<OrderDetails>): void {
  const blank = blankDetails();
  const fields = [
    ...(['name', 'method', 'date', 'promoCode'] as const).flatMap((key) =>
      isSame(order[key]().value(), blank[key]) ? [] : order[key](),
    ),
    ...[order.address.street(), order.address.city()].filter(({ value }) => value()),
    ...[...order.extras].flatMap(({ item, quantity }) => [item(), quantity()]),
  ];
  for (const { element } of fields.flatMap((field) => field.formFieldBindings())) {
    if (element.matches('[type=radio]:not(:checked)')) continue;
    element.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
