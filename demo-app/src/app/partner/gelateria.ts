import { Component, inject, signal } from '@angular/core';
import { ModelContextService, ToolError } from 'ngx-model-context';
import { keysOf } from '../keys-of';
import { otherOrigin } from './other-origin';

const COLOURS = { Pistachio: '#a9c97d', Strawberry: '#f29aa8', Chocolate: '#8a5538' };
const FULL_FREEZER = { Pistachio: 4, Strawberry: 6, Chocolate: 5 };

type Flavour = keyof typeof COLOURS;

/** The partner's own site. It shares one tool with the shop that frames it, and keeps the other. */
@Component({
  selector: 'app-gelateria',
  templateUrl: './gelateria.html',
  styleUrl: './gelateria.css',
})
export default class Gelateria {
  protected readonly colours = COLOURS;
  protected readonly flavours = keysOf(COLOURS);
  protected readonly scoops = signal(FULL_FREEZER);

  constructor() {
    const modelContext = inject(ModelContextService);

    modelContext.registerTool(
      {
        name: 'reserve_gelato',
        description: 'Reserves one scoop at Gelateria Luna, next door to the pizza shop.',
        inputSchema: {
          type: 'object',
          properties: {
            flavour: { type: 'string', enum: this.flavours, description: 'The flavour.' },
          },
          required: ['flavour'],
        },
        execute: ({ flavour }) => {
          if (!this.scoops()[flavour]) throw new ToolError(`${flavour} is sold out.`);
          this.reserve(flavour);
          return { reserved: flavour, left: this.scoops()[flavour] };
        },
      },
      { exposedTo: [otherOrigin()] },
    );

    modelContext.registerTool({
      name: 'restock_freezer',
      description: 'Fills the freezer with every flavour again.',
      execute: () => this.restock(),
    });
  }

  protected reserve(flavour: Flavour): void {
    this.setStock({ ...this.scoops(), [flavour]: this.scoops()[flavour] - 1 });
  }

  protected restock(): void {
    this.setStock(FULL_FREEZER);
  }

  /** The shop is told, since what it last said of the stock may no longer hold. */
  private setStock(scoops: typeof FULL_FREEZER): void {
    this.scoops.set(scoops);
    if (parent !== window) parent.postMessage({ scoops }, otherOrigin());
  }
}
