import { DatePipe } from '@angular/common';
import { Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { interval, map } from 'rxjs';
import { MoneyPipe } from '../money';
import { OrderBook } from './order-book';
import { progressOf } from './progress';

@Component({
  selector: 'app-orders-page',
  imports: [DatePipe, MoneyPipe, RouterLink],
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
    this.orders().find(({ orderNumber }) => orderNumber === this.placed()),
  );
}
