import * as z from 'zod/mini';

export const STORAGE_KEY = 'slice-and-signal.orders';

const order = z.object({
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

const saved = z.object({ version: z.literal(1), orders: z.array(order) });

export type Order = z.infer<typeof order>;

/** `undefined` if what is saved is damaged, of another version, or out of reach. */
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
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 1, orders }));
    return true;
  } catch {
    return false;
  }
}
