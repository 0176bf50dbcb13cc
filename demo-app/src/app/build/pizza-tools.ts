import { inject } from '@angular/core';
import { ToolError, defineTool } from 'ngx-model-context';
import { PizzaStore } from '../pizza/pizza-store';
import { shareLink } from '../pizza/share-link';
import { summary } from './summary';

export const managePizza = defineTool({
  name: 'manage_pizza',
  description: 'Takes off the piece that was added last, or starts again from a plain pizza.',
  inputSchema: {
    type: 'object',
    properties: {
      action: { type: 'string', enum: ['remove_last', 'reset'], description: 'What to do.' },
    },
    required: ['action'],
  },
  execute: ({ action }) => {
    const store = inject(PizzaStore);
    if (action === 'reset') store.reset();
    else if (store.pizza().pieces.length) store.removeLast();
    else throw new ToolError('The pizza has no toppings to take off.');
    return summary(store);
  },
});

export const sharePizza = defineTool({
  name: 'share_pizza',
  description: 'Returns a link that opens this pizza for anyone.',
  annotations: { readOnlyHint: true },
  execute: () => ({ url: shareLink(inject(PizzaStore).pizza()) }),
});
