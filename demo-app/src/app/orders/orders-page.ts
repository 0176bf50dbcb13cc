import { Component, DestroyRef, computed, inject, input, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { filter, interval } from 'rxjs';
import { OrderBook } from './order-book';
import { OrderNews } from './order-news';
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

  private readonly now = signal(new Date());

  protected readonly book = inject(OrderBook);
  protected readonly orders = computed(() =>
    this.book.orders().map((order) => ({ ...order, ...progressOf(order, this.now()) })),
  );
  protected readonly justPlaced = computed(() =>
    this.orders().find(({ orderNumber, cancelled }) => orderNumber === this.placed() && !cancelled),
  );
  protected readonly news = inject(OrderNews).latest;
  /** What was removed on this visit, and can be put back. */
  protected readonly removed = signal<Order[]>([]);

  constructor() {
    // The rows hold still while the user is asked about one: the question would close with its button.
    interval(10_000)
      .pipe(
        filter(() => !document.querySelector('dialog[data-tool-confirm][open]')),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.now.set(new Date()));
    inject(DestroyRef).onDestroy(() => this.news.set(undefined));
  }

  protected cancel(order: Order): void {
    const { orderNumber } = order;
    this.now.set(new Date());
    if (progressOf(order, this.now()).canCancel) {
      this.tell([orderNumber], 'cancelled', this.book.cancel(orderNumber));
    } else {
      const text = `It is too late to cancel order ${orderNumber}: it has left the oven.`;
      this.news.set({ text, refusal: 'too_late' });
    }
  }

  protected remove(orderNumbers: string[]): void {
    const orders = this.book.orders().filter((order) => orderNumbers.includes(order.orderNumber));
    const isDone = this.book.remove(orderNumbers);
    if (isDone) this.removed.update((removed) => [...removed, ...orders]);
    this.tell(orderNumbers, 'removed', isDone);
  }

  protected putBack(): void {
    this.book.merge(this.removed());
    this.removed.set([]);
    this.news.set({ text: 'What you removed is back.' });
  }

  protected addSamples(): void {
    this.book.merge(sampleOrders());
  }

  private tell(orderNumbers: string[], what: string, isDone: boolean): void {
    const isOne = orderNumbers.length === 1;
    const subject = isOne ? `Order ${orderNumbers[0]}` : `${orderNumbers.length} orders`;
    this.news.set(
      isDone
        ? { text: `${subject} ${isOne ? 'is' : 'are'} ${what}.` }
        : {
            text: `${subject} could not be ${what}: this browser would not save the change.`,
            refusal: 'not_saved',
          },
    );
  }
}
