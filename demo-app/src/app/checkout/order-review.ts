import { Component, computed, input } from '@angular/core';
import { Bill } from './bill';
import { OrderDetails, addressOf } from './order-details';

/** The order in a few lines, above the button: on a phone the fields are out of sight from there. */
@Component({
  selector: 'app-order-review',
  host: { class: 'notice waiting' },
  styles: ':host { display: block }',
  template: `
    <strong>Filled in by an agent. Check it first.</strong>
    <p>For {{ details().name }}, {{ handover() }}, on {{ details().date }}.</p>
    <p>{{ items() }}</p>
  `,
})
export class OrderReview {
  readonly details = input.required<OrderDetails>();
  readonly bill = input.required<Bill>();

  protected readonly handover = computed(() => {
    const address = addressOf(this.details());
    return address === null ? 'to pick up' : `delivered to ${address}`;
  });
  protected readonly items = computed(() =>
    this.bill()
      .lines.map(({ label }) => label)
      .join(' · '),
  );
}
