import { Component, inject } from '@angular/core';
import { nameOf } from '../pizza/pizza';
import { PizzaStore } from '../pizza/pizza-store';

/** The way back to the pizzas that a share link has replaced. */
@Component({
  selector: 'app-set-aside',
  host: { class: 'notice waiting row', role: 'group', 'aria-label': 'Pizzas set aside' },
  styles: '.button { white-space: normal }',
  template: `
    @for (pizza of store.setAside(); track pizza) {
      <button class="button small" (click)="store.switchTo(pizza)">
        Back to {{ nameOf(pizza) }}
      </button>
    }
    <button class="button small quiet" (click)="store.forgetSetAside()">
      Forget {{ store.setAside().length === 1 ? 'that pizza' : 'those pizzas' }}
    </button>
  `,
})
export class SetAside {
  protected readonly store = inject(PizzaStore);
  protected readonly nameOf = nameOf;
}
