import * as z from 'zod/mini';

export const STORAGE_KEY = 'slice-and-signal.orders';

const orderV1 = z.object({
  orderNumber: z.string(),
  placedAt: z.iso.datetime(),
  /** The day it is wanted. */
  date: z.iso.date(),
  name: z.string(),
  /** `null` for pick-up. */
  address: z.nullable(z.string()),
  items: z.array(z.string()),
  /** In cents. */
  total: z.int(),
});

const order = z.extend(orderV1, {
  /** In cents. `null` if there was one, and version 1 did not keep the amount. */
  discount: z.nullable(z.int()),
  cancelled: z.boolean(),
});

const saved = z.union([
  z.object({ version: z.literal(2), orders: z.array(order) }),
  z.object({ version: z.literal(1), orders: z.array(z.pipe(orderV1, z.transform(fromVersion1))) }),
]);

export type Order = z.infer<typeof order>;

function fromVersion1(old: z.infer<typeof orderV1>): Order {
  return { ...old, discount: old.items.includes('Promo code') ? null : 0, cancelled: false };
}

/** `undefined` if what is saved is damaged, of a newer version, or out of reach. */
export function readOrders(): Order[] | undefined {
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    return text === null ? [] : saved.parse(JSON.parse(text)).orders;
  } catch {
    return undefined;
  }
}

/** `false` if the storage is full. It then keeps what it had. */
export function writeOrders(orders: Order[]): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 2, orders }));
    return true;
  } catch {
    return false;
  }
}
