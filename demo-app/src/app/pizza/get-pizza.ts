import { inject } from '@angular/core';
import { defineTool } from 'ngx-model-context';
import { money } from '../money';
import { TOPPINGS } from './menu';
import { PizzaStore } from './pizza-store';

export const getPizza = defineTool({
  name: 'get_pizza',
  description: 'Returns the pizza as it is now: size, style, layers, toppings and price.',
  annotations: { readOnlyHint: true },
  execute: () => {
    const store = inject(PizzaStore);
    const { pieces, ...base } = store.pizza();
    const toppings = [...store.counts()].map(([id, count]) => {
      const sizes: Record<string, number> = {};
      for (const { topping, size } of pieces) {
        if (topping === id) sizes[size] = (sizes[size] ?? 0) + 1;
      }
      return { topping: TOPPINGS[id].emoji, name: TOPPINGS[id].title, count, sizes };
    });
    return { ...base, toppings, price: money(store.price()) };
  },
});
