import { Component, input } from '@angular/core';
import { Order } from './saved-orders';

@Component({
  selector: 'app-order-receipt',
  template: `
    <div class="notice" role="status">
      Thank you, {{ order().name }}. Your order number is
      <strong>{{ order().orderNumber }}</strong>.
    </div>
  `,
})
export class OrderReceipt {
  readonly order = input.required<Order>();
}
