import { Component, computed, inject, input, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { interval, map } from 'rxjs';
import { OrderBook } from './order-book';
import { OrderReceipt } from './order-receipt';
import { OrdersTable } from './orders-table';
import { progressOf } from './progress';
import { sampleOrders } from './sample-orders';
import { Order } from './saved-orders';

@Component({
  selector: 'app-orders-page',
  imports: [OrderReceipt, OrdersTable, RouterLink],
  templateUrl: './orders-page.html',
  styleUrl: './orders-page.css',
})
export class OrdersPage {
  /** The number of the order that was just placed, from the query string. */
  readonly placed = input<string>();

  private readonly now = toSignal(interval(10_000).pipe(map(() => new Date())), {
    initialValue: new Date(),
  });

  protected readonly book = inject(OrderBook);
  protected readonly orders = computed(() =>
    this.book.orders().map((order) => ({ ...order, ...progressOf(order, this.now()) })),
  );
  protected readonly justPlaced = computed(() =>
    this.orders().find(({ orderNumber, cancelled }) => orderNumber === this.placed() && !cancelled),
  );
  protected readonly news = signal<{ text: string; done: boolean } | undefined>(undefined);
  /** What was removed on this visit, and can be put back. */
  protected readonly removed = signal<Order[]>([]);

  protected cancel(orderNumber: string): void {
    this.tell(orderNumber, 'cancelled', this.book.cancel(orderNumber));
  }

  protected remove(orderNumber: string): void {
    const order = this.book.orders().filter((each) => each.orderNumber === orderNumber);
    const done = this.book.remove(orderNumber);
    if (done) this.removed.update((removed) => [...removed, ...order]);
    this.tell(orderNumber, 'removed', done);
  }

  protected putBack(): void {
    this.book.merge(this.removed());
    this.removed.set([]);
    this.news.set({ text: 'What you removed is back.', done: true });
  }

  protected addSamples(): void {
    this.book.merge(sampleOrders());
  }

  private tell(orderNumber: string, what: string, done: boolean): void {
    this.news.set({ text: `Order ${orderNumber} ${done ? 'is' : 'could not be'} ${what}.`, done });
  }
}
