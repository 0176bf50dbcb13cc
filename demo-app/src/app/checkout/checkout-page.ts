import { Component, computed, inject } from '@angular/core';
import { FormField, FormRoot, TreeValidationResult, form } from '@angular/forms/signals';
import { Router } from '@angular/router';
import { FormTool, respondWith } from 'ngx-model-context/forms';
import { MoneyPipe, money } from '../money';
import { OrderBook } from '../orders/order-book';
import { PizzaStore } from '../pizza/pizza-store';
import { DELIVERY_FEE, billFor } from './bill';
import { BillCard } from './bill-card';
import { ExtrasEditor } from './extras-editor';
import { FieldError } from './field-error';
import { Kitchen } from './kitchen';
import { ORDER_DETAILS, blankDetails } from './order-details';
import { orderSchema } from './order-schema';

@Component({
  selector: 'app-checkout-page',
  imports: [BillCard, ExtrasEditor, FieldError, FormField, FormRoot, FormTool, MoneyPipe],
  templateUrl: './checkout-page.html',
})
export class CheckoutPage {
  private readonly kitchen = inject(Kitchen);
  private readonly orderBook = inject(OrderBook);
  private readonly router = inject(Router);
  private readonly details = inject(ORDER_DETAILS);

  protected readonly pizza = inject(PizzaStore).pizza;
  protected readonly deliveryFee = DELIVERY_FEE;

  protected readonly order = form(this.details, orderSchema, {
    submission: {
      action: () => this.place(),
      onInvalid: (order) => order().errorSummary()[0]?.fieldTree().focusBoundControl(),
    },
  });

  protected readonly bill = computed(() =>
    billFor(this.pizza(), this.details(), this.kitchen.discountFor(this.details().promoCode)),
  );

  private async place(): Promise<TreeValidationResult> {
    const { name, method, address, date, extras, promoCode } = this.details();
    const { lines, total } = this.bill();

    const answer = await this.kitchen.take(extras, promoCode);
    if ('problem' in answer) {
      const { problem, about } = answer;
      const fieldTree =
        about === 'promoCode' ? this.order.promoCode : this.order.extras[about]?.quantity;
      return { kind: 'kitchen', message: problem, fieldTree };
    }

    const { orderNumber } = answer;
    this.orderBook.add({
      orderNumber,
      placedAt: new Date().toISOString(),
      date,
      name,
      address: method === 'delivery' ? `${address.street}, ${address.city}` : null,
      items: lines.map(({ label }) => label),
      total,
    });
    respondWith(this.order, {
      orderNumber,
      total: money(total),
      warning: this.orderBook.problem(),
    });

    await this.router.navigate(['/orders'], { queryParams: { placed: orderNumber } });
    this.details.set(blankDetails());
    return undefined;
  }
}
