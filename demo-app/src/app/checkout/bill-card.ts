import { Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { MoneyPipe } from '../money';
import { PizzaPicture } from '../pizza/art/pizza-picture';
import { Pizza } from '../pizza/pizza';
import { Bill } from './bill';

@Component({
  selector: 'app-bill-card',
  imports: [MoneyPipe, PizzaPicture, RouterLink],
  host: { class: 'card stack' },
  template: `
    <h2>Your order</h2>
    <app-pizza-picture [pizza]="pizza()" />
    <dl>
      @for (line of bill().lines; track $index) {
        <div>
          <dt>{{ line.label }}</dt>
          <dd>{{ line.cents | money }}</dd>
        </div>
      }
      <div class="total">
        <dt>Total</dt>
        <dd>{{ bill().total | money }}</dd>
      </div>
    </dl>
    <a routerLink="/">Change the pizza</a>
  `,
  styles: `
    app-pizza-picture {
      justify-self: center;
      width: min(100%, 17rem);
    }

    dl div {
      display: flex;
      justify-content: space-between;
      gap: 1rem;
      padding: 0.3rem 0;
    }

    dd {
      white-space: nowrap;
    }

    dl .total {
      margin-top: 0.5rem;
      padding-top: 0.75rem;
      border-top: 1px dashed var(--line-strong);
      font: 700 1.5rem var(--serif);
    }
  `,
})
export class BillCard {
  readonly pizza = input.required<Pizza>();
  readonly bill = input.required<Bill>();
}
