import { inject, Injectable, signal } from '@angular/core';
import { ModelContextService } from 'ngx-model-context';

const PRICE = 9;

@Injectable({ providedIn: 'root' })
export class Cart {
  readonly count = signal(1);

  constructor() {
    inject(ModelContextService).registerTool({
      name: 'set_quantity',
      description: 'Sets how many pizzas to buy.',
      inputSchema: {
        type: 'object',
        properties: { count: { type: 'integer', minimum: 1 } },
        required: ['count'],
      },
      execute: ({ count }) => {
        this.count.set(count);
        return { total: count * PRICE };
      },
    });
  }
}
