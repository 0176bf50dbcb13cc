import { Component, inject } from '@angular/core';
import { Cart } from './cart';
import { OrderForm } from './order-form';
import { SearchForm } from './search-form';

@Component({
  selector: 'app-root',
  imports: [OrderForm, SearchForm],
  template: `
    <p>{{ cart.count() }} in the cart</p>
    <app-search-form />
    <app-order-form />
  `,
})
export class App {
  protected readonly cart = inject(Cart);
}
