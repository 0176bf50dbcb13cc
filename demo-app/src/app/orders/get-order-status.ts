import { inject } from '@angular/core';
import { defineTool } from 'ngx-model-context';
import { day } from '../days';
import { keysOf } from '../keys-of';
import { money } from '../money';
import { OrderBook } from './order-book';
import { progressOf } from './progress';

/** The first and last day of each, counted from today. */
const TIMEFRAMES = {
  today: { title: 'Today', first: 0, last: 0 },
  yesterday: { title: 'Yesterday', first: -1, last: -1 },
  last_7_days: { title: 'Last 7 days', first: -6, last: 0 },
  last_30_days: { title: 'Last 30 days', first: -29, last: 0 },
  last_6_months: { title: 'Last 6 months', first: -183, last: 0 },
};

const timeframes = keysOf(TIMEFRAMES);

export const getOrderStatus = defineTool({
  name: 'get_order_status',
  description:
    'Returns the orders placed in a timeframe: number, shipping status, location, items, delivery address, total and discount.',
  // An address is text that someone typed.
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  inputSchema: {
    type: 'object',
    properties: {
      timeframe: {
        type: 'string',
        description: 'When the orders were placed.',
        enum: timeframes,
        oneOf: timeframes.map((name) => ({ const: name, title: TIMEFRAMES[name].title })),
      },
    },
    required: ['timeframe'],
  },
  execute: ({ timeframe }) => {
    const book = inject(OrderBook);
    const { first, last } = TIMEFRAMES[timeframe];
    const orders = book
      .orders()
      .filter(({ placedAt }) => {
        const placed = day(0, new Date(placedAt));
        return placed >= day(first) && placed <= day(last);
      })
      .map((order) => {
        const { shippingStatus, location } = progressOf(order, new Date());
        const { orderNumber, items, address, total, discount } = order;
        return {
          orderNumber,
          shippingStatus,
          location,
          items,
          address: address ?? 'None: the order is for pick-up.',
          total: money(total),
          discount:
            discount === null ? 'A promo code, of which the amount was not kept.' : money(discount),
        };
      });
    return { orders, warning: book.problem() };
  },
});
