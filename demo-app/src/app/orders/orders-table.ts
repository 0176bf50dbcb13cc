import { CdkMenu, CdkMenuItem, CdkMenuTrigger } from '@angular/cdk/menu';
import { DatePipe } from '@angular/common';
import { Component, computed, input, output, signal } from '@angular/core';
import { MatPaginator } from '@angular/material/paginator';
import { RouterLink } from '@angular/router';
import { ButtonTool } from 'ngx-model-context/buttons';
import { ListTool } from 'ngx-model-context/content';
import { keysOf } from '../keys-of';
import { MoneyPipe } from '../money';
import { COLUMNS, OrderRow, Sort, isFinished, matching, sorted } from './order-rows';

const PAGE_SIZE = 5;

/** An ordinary table. All that agents can do with it comes from the attributes in its template. */
@Component({
  selector: 'app-orders-table',
  imports: [
    ButtonTool,
    CdkMenu,
    CdkMenuItem,
    CdkMenuTrigger,
    DatePipe,
    ListTool,
    MatPaginator,
    MoneyPipe,
    RouterLink,
  ],
  templateUrl: './orders-table.html',
  styleUrl: './orders-table.css',
  host: { class: 'card stack' },
})
export class OrdersTable {
  readonly orders = input.required<readonly OrderRow[]>();
  readonly cancelled = output<OrderRow>();
  readonly removed = output<string[]>();

  private readonly ticked = signal<string[]>([]);

  protected readonly isFinished = isFinished;
  protected readonly columns = keysOf(COLUMNS);
  protected readonly pageSize = PAGE_SIZE;
  protected readonly search = signal('');
  protected readonly sort = signal<Sort>({ column: 'Placed', direction: 'descending' });
  protected readonly wantedPage = signal(0);

  protected readonly found = computed(() =>
    sorted(matching(this.orders(), this.search()), this.sort()),
  );
  /** The last page may have lost its last row. */
  protected readonly page = computed(() =>
    Math.max(0, Math.min(this.wantedPage(), Math.ceil(this.found().length / PAGE_SIZE) - 1)),
  );
  protected readonly shown = computed(() =>
    this.found().slice(this.page() * PAGE_SIZE, (this.page() + 1) * PAGE_SIZE),
  );

  /** The numbers of the selected orders, on any page. */
  protected readonly selected = computed(() =>
    this.found()
      .map(({ orderNumber }) => orderNumber)
      .filter((orderNumber) => this.ticked().includes(orderNumber)),
  );

  protected searchFor(text: string): void {
    this.search.set(text);
    this.wantedPage.set(0);
    // An order that the search hides leaves the selection, and does not come back to it unseen.
    this.ticked.set(this.selected());
  }

  protected select(orderNumber: string, isSelected: boolean): void {
    const others = this.selected().filter((each) => each !== orderNumber);
    this.ticked.set(isSelected ? [...others, orderNumber] : others);
  }

  protected remove(orderNumbers: string[]): void {
    this.removed.emit(orderNumbers);
    this.ticked.update((ticked) => ticked.filter((each) => !orderNumbers.includes(each)));
  }

  protected sortBy(column: Sort['column']): void {
    const isAscending = this.sort().column === column && this.sort().direction === 'ascending';
    this.sort.set({ column, direction: isAscending ? 'descending' : 'ascending' });
    this.wantedPage.set(0);
  }
}
