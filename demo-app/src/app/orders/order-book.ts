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
    const unsaved = [order, ...this.unsaved()];
    // Read again: another tab may have ordered since.
    const saved = readOrders();
    const written = saved && writeOrders([...unsaved, ...saved]);
    this.saved.set(written ? [...unsaved, ...saved] : saved);
    this.unsaved.set(written ? [] : unsaved);
  }

  /** `false` if the storage would not take the change. The order then stands. */
  cancel(orderNumber: string): boolean {
    const cancelIn = (orders: Order[]): Order[] =>
      orders.map((order) =>
        order.orderNumber === orderNumber ? { ...order, cancelled: true } : order,
      );

    if (this.unsaved().some((order) => order.orderNumber === orderNumber)) {
      this.unsaved.update(cancelIn);
      return true;
    }
    const saved = readOrders();
    const written = !!saved && writeOrders(cancelIn(saved));
    this.saved.set(readOrders());
    return written;
  }
}
