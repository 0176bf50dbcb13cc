import { inject } from '@angular/core';
import { ToolError, defineTool } from 'ngx-model-context';
import { keysOf } from '../keys-of';
import { HANDFUL, MAX_PIECES, PIECE_SIZES, TOPPINGS, Topping } from '../pizza/menu';
import { PizzaStore } from '../pizza/pizza-store';
import { summary } from './summary';

const toppings = Object.values(TOPPINGS);

const BY_EMOJI: Record<string, Topping> = Object.fromEntries(
  keysOf(TOPPINGS).map((id) => [TOPPINGS[id].emoji, id]),
);

const toppingSchema = {
  type: 'string',
  description: 'The topping, as its emoji.',
  enum: toppings.map(({ emoji }) => emoji),
  // With these titles, the library also takes "mushroom" for 🍄.
  anyOf: toppings.map(({ emoji, title }) => ({ const: emoji, title })),
} as const;

export const addTopping = defineTool({
  name: 'add_topping',
  description: `Scatters pieces of one topping over the pizza, which holds ${MAX_PIECES} in all.`,
  inputSchema: {
    type: 'object',
    properties: {
      topping: toppingSchema,
      size: {
        type: 'string',
        enum: keysOf(PIECE_SIZES),
        description: 'The size of each piece. The default is Medium.',
      },
      count: {
        type: 'integer',
        minimum: 1,
        maximum: MAX_PIECES,
        description: `How many pieces. The default is ${HANDFUL}.`,
      },
    },
    required: ['topping'],
  },
  execute: ({ topping, size = 'Medium', count = HANDFUL }) => {
    const store = inject(PizzaStore);
    if (count > store.room()) {
      throw new ToolError(
        `A pizza holds ${MAX_PIECES} pieces, and this one has room for ${store.room()} more.`,
      );
    }
    store.add({ topping: BY_EMOJI[topping], size }, count);
    return summary(store);
  },
});

export const removeTopping = defineTool({
  name: 'remove_topping',
  description: 'Takes one piece of a topping off the pizza, or all of its pieces.',
  inputSchema: {
    type: 'object',
    properties: {
      topping: toppingSchema,
      all: { type: 'boolean', description: 'True to take off every piece of this topping.' },
    },
    required: ['topping'],
  },
  execute: ({ topping, all }) => {
    const store = inject(PizzaStore);
    const id = BY_EMOJI[topping];
    if (!store.counts().has(id)) throw new ToolError(`${TOPPINGS[id].title} is not on the pizza.`);
    store.remove(id, { all });
    return summary(store);
  },
});
