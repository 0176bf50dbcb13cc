import { Progress } from './progress';
import { Order } from './saved-orders';

export type OrderRow = Order & Progress;

/** The table's columns, and what each sorts by. */
export const COLUMNS = {
  Order: (row: OrderRow): string => row.orderNumber,
  Placed: (row: OrderRow): string => row.placedAt,
  For: (row: OrderRow): string => row.name,
  Items: (row: OrderRow): string => row.items.join(),
  Status: (row: OrderRow): string => row.shippingStatus,
  Total: (row: OrderRow): string => `${row.total}`,
};

export interface Sort {
  readonly column: keyof typeof COLUMNS;
  readonly direction: 'ascending' | 'descending';
}

const collator = new Intl.Collator('en', { numeric: true });

export function sorted(rows: readonly OrderRow[], { column, direction }: Sort): OrderRow[] {
  const sign = direction === 'ascending' ? 1 : -1;
  return rows.toSorted((a, b) => sign * collator.compare(COLUMNS[column](a), COLUMNS[column](b)));
}

/** Only such an order can be removed from the list. */
export function isFinished({ cancelled, stage }: OrderRow): boolean {
  return cancelled || stage === 3;
}

/** The rows that hold every word of the search. */
export function matching(rows: readonly OrderRow[], search: string): OrderRow[] {
  const words = search.toLowerCase().split(/\s+/);
  return rows.filter(({ orderNumber, name, items, shippingStatus, location }) => {
    const text = [orderNumber, name, ...items, shippingStatus, location].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
