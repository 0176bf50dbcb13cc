import { inject, resource } from '@angular/core';
import {
  SchemaPath,
  applyEach,
  applyWhen,
  max,
  maxLength,
  min,
  pattern,
  required,
  schema,
  validate,
  validateAsync,
} from '@angular/forms/signals';
import { toolField } from 'ngx-model-context/forms';
import { day } from '../days';
import { EXTRA_OPTIONS, MAX_QUANTITY, newExtra } from './extras';
import { Kitchen, UNKNOWN_CODE } from './kitchen';
import { OrderDetails } from './order-details';

const DAYS_AHEAD = 14;

/** An empty list has no row on the page whose labels and choices the library could read. */
const EXTRA_SCHEMA = {
  properties: {
    item: {
      description: 'The extra.',
      enum: EXTRA_OPTIONS.map(({ value }) => value),
      anyOf: EXTRA_OPTIONS.map(({ value, label }) => ({
        type: 'string',
        const: value,
        title: label,
      })),
    },
    quantity: { type: 'integer', description: 'How many.', minimum: 1, maximum: MAX_QUANTITY },
  },
};

/** `required` alone takes a space for an answer. */
function requiredText(path: SchemaPath<string>, message: string): void {
  required(path, { message });
  validate(path, ({ value }) => (/^\s+$/.test(value()) ? { kind: 'blank', message } : undefined));
}

/** The checkout's rules. The tool's schema comes from these and from the labels in the template. */
export const orderSchema = schema<OrderDetails>((order) => {
  const kitchen = inject(Kitchen);

  requiredText(order.name, 'Tell us who the order is for.');
  maxLength(order.name, 60);

  applyWhen(
    order.address,
    ({ valueOf }) => valueOf(order.method) === 'delivery',
    ({ street, city }) => {
      requiredText(street, 'We need a street to deliver to.');
      requiredText(city, 'We need a city to deliver to.');
    },
  );
  // Offered while not shown too, so that one call can change the method and give the address.
  toolField(order.address.street, {
    description: 'Street and number. For delivery only.',
    expose: true,
  });
  toolField(order.address.city, { description: 'City. For delivery only.', expose: true });

  toolField(order.date, {
    description: `The day it is wanted, up to ${DAYS_AHEAD} days ahead. Starts as today.`,
  });
  validate(order.date, ({ value }) =>
    value() >= day() && value() <= day(DAYS_AHEAD)
      ? undefined
      : { kind: 'date', message: `Choose a day from ${day()} to ${day(DAYS_AHEAD)}.` },
  );

  toolField(order.extras, {
    description: 'Sides, drinks and desserts.',
    item: newExtra,
    schema: { items: EXTRA_SCHEMA },
  });
  maxLength(order.extras, 6, { message: 'An order takes up to 6 extras.' });
  applyEach(order.extras, ({ quantity }) => {
    required(quantity, { message: 'Say how many.' });
    min(quantity, 1, { message: 'Order at least 1.' });
    max(quantity, MAX_QUANTITY, { message: `Order at most ${MAX_QUANTITY}.` });
    validate(quantity, ({ value }) =>
      value() % 1 ? { kind: 'whole', message: 'Order a whole number.' } : undefined,
    );
  });

  validateAsync(order.promoCode, {
    params: ({ value }) => value().trim() || undefined,
    debounce: 300,
    factory: (code) => resource({ params: code, loader: ({ params }) => kitchen.accepts(params) }),
    onSuccess: (accepted) => (accepted ? undefined : { kind: 'promo', message: UNKNOWN_CODE }),
    onError: () => ({ kind: 'promo', message: 'We could not check that code. Try again.' }),
  });

  // No rule keeps the card from agents: autocomplete="cc-number" on its input does.
  pattern(order.cardNumber, /^(\d[ -]?){13,19}$/, {
    message: 'A card number has 13 to 19 digits.',
  });
});
