import { Component, inject } from '@angular/core';
import { keysOf } from '../keys-of';
import { SIZES, STYLES } from '../pizza/menu';
import { PizzaStore } from '../pizza/pizza-store';

/** Everything under the toppings: size, style and layers. */
@Component({
  selector: 'app-base-picker',
  templateUrl: './base-picker.html',
  host: { class: 'stack' },
  styles: `
    .swatch {
      width: 1.4rem;
      height: 1.4rem;
      margin: 0.15rem;
      border: 0.3rem solid;
      border-radius: 50%;
    }

    .layers {
      display: flex;
      gap: 1.25rem;
      margin-top: 0.6rem;

      label {
        display: flex;
        align-items: center;
        font-weight: 400;
      }

      input {
        width: 1.15rem;
        height: 1.15rem;
        margin: 0 0.15rem 0 0;
        accent-color: var(--tomato);
      }
    }
  `,
})
export class BasePicker {
  protected readonly store = inject(PizzaStore);
  protected readonly sizes = keysOf(SIZES).map((name) => ({ name, ...SIZES[name] }));
  protected readonly styles = keysOf(STYLES).map((name) => ({ name, ...STYLES[name] }));
}
