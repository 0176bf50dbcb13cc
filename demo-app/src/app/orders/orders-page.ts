import { DatePipe } from '@angular/common';
import { Component, computed, inject, input, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { ButtonTool } from 'ngx-model-context/buttons';
import { interval, map } from 'rxjs';
import { MoneyPipe } from '../money';
import { OrderBook } from './order-book';
import { OrderReceipt } from './order-receipt';
import { progressOf } from './progress';

@Component({
  selector: 'app-orders-page',
  imports: [ButtonTool, DatePipe, MoneyPipe, OrderReceipt, RouterLink],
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
  protected readonly cancellation = signal<{ orderNumber: string; done: boolean } | undefined>(
    undefined,
  );

  /** The button goes with the click, so the order's heading takes the focus. */
  protected cancel(orderNumber: string, heading: HTMLElement): void {
    this.cancellation.set({ orderNumber, done: this.book.cancel(orderNumber) });
    heading.focus();
  }
}
