import { Service, computed, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { Order, readOrders, writeOrders } from './saved-orders';

const UNREADABLE =
  'The orders saved in this browser cannot be read, and are left untouched. New orders last until this page is closed.';
const FULL =
  'The storage of this browser is full. Earlier orders are safe; new ones last until this page is closed.';

/** The orders placed in this browser. One that cannot be saved is kept in memory. */
@Service()
export class OrderBook {
  private readonly saved = signal(readOrders());
  private readonly unsaved = signal<Order[]>([]);

  /** Newest first. */
  readonly orders = computed(() => [...this.unsaved(), ...(this.saved() ?? [])]);

  readonly problem = computed(() => {
    if (!this.saved()) return UNREADABLE;
    return this.unsaved().length ? FULL : undefined;
  });

  constructor() {
    fromEvent(window, 'storage')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.saved.set(readOrders()));
  }

  add(order: Order): void {
    this.store([order], (orders) => orders);
  }

  /** Adds orders of any age, each in its place. */
  merge(orders: Order[]): void {
    const known = new Set(this.orders().map(({ orderNumber }) => orderNumber));
    this.store(
      orders.filter(({ orderNumber }) => !known.has(orderNumber)),
      (all) => all.toSorted((a, b) => b.placedAt.localeCompare(a.placedAt)),
    );
  }

  /** `false` if the storage would not take the change. The order then stands. */
  cancel(orderNumber: string): boolean {
    return this.replace([orderNumber], (order) => [{ ...order, cancelled: true }]);
  }

  /** `false` if the storage would not take the change. All the orders then stay. */
  remove(orderNumbers: string[]): boolean {
    return this.replace(orderNumbers, () => []);
  }

  private store(added: Order[], arrange: (orders: Order[]) => Order[]): void {
    const unsaved = [...added, ...this.unsaved()];
    // Read again: another tab may have ordered since.
    const saved = readOrders();
    const all = saved && arrange([...unsaved, ...saved]);
    const written = all && writeOrders(all);
    this.saved.set(written ? all : saved);
    this.unsaved.set(written ? [] : unsaved);
  }

  private replace(orderNumbers: string[], by: (order: Order) => Order[]): boolean {
    const changed = (orders: Order[]): Order[] =>
      orders.flatMap((order) => (orderNumbers.includes(order.orderNumber) ? by(order) : order));

    const unsaved = this.unsaved().map(({ orderNumber }) => orderNumber);
    if (orderNumbers.some((orderNumber) => !unsaved.includes(orderNumber))) {
      const saved = readOrders();
      const written = saved && writeOrders(changed(saved));
      this.saved.set(readOrders());
      if (!written) return false;
    }
    this.unsaved.update(changed);
    return true;
  }
}
