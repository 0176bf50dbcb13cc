import { Component, inject, signal } from '@angular/core';
import { form, FormField, FormRoot, required } from '@angular/forms/signals';
import { FormTool, respondWith } from 'ngx-model-context/forms';
import { Cart } from '../shop/cart';

@Component({
  selector: 'app-checkout',
  imports: [FormRoot, FormField, FormTool],
  template: `
    <form [formRoot]="order" toolname="check_out" tooldescription="Orders the pizza.">
      <label>Street <input [formField]="order.street" /></label>
      <button>Order</button>
    </form>
  `,
})
export class Checkout {
  private readonly cart = inject(Cart);

  protected readonly order = form(signal({ street: '' }), (path) => required(path.street), {
    submission: {
      action: async (order) => respondWith(order, { ...order().value(), count: this.cart.count() }),
    },
  });
}
