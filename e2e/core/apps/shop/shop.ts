import { Component, inject, input, signal, type DoCheck } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { ModelContextService } from 'ngx-model-context';

@Component({ selector: 'app-dialog', template: '<p>Colours: {{ colours() }}</p>' })
export class Dialog {
  readonly colours = input.required<string[]>();
  private readonly shop = inject(Shop);

  constructor() {
    const service = inject(ModelContextService);
    service.registerTool(() => ({
      name: 'pick_colour',
      description: 'Picks a colour and closes the dialog.',
      inputSchema: { properties: { colour: { enum: this.colours() } }, required: ['colour'] },
      execute: (input) => {
        this.shop.isOpen.set(false);
        return input;
      },
    }));
  }
}

@Component({
  selector: 'app-shop',
  imports: [Dialog, RouterOutlet],
  template: `
    <h1>{{ heading }}</h1>
    <output>{{ service.support() === 'available' }}</output>
    @if (isOpen()) {
      <app-dialog [colours]="colours()" />
    }
    <router-outlet />
  `,
})
export class Shop implements DoCheck {
  readonly service = inject(ModelContextService);
  readonly isOpen = signal(false);
  readonly colours = signal(['red', 'green']);
  /** A plain field, which tells Angular nothing when it changes. */
  heading = 'Shop';
  checks = 0;

  constructor() {
    this.service.registerTool({
      name: 'set_heading',
      description: 'Sets the heading.',
      inputSchema: {
        type: 'object',
        properties: { text: { type: 'string', pattern: '^\\w+$' } },
        required: ['text'],
      },
      execute: async ({ text }) => {
        await new Promise((resolve) => setTimeout(resolve));
        this.heading = text;
      },
    });
    this.service.registerTool({
      name: 'open_dialog',
      description: 'Opens the dialog.',
      execute: () => this.isOpen.set(true),
    });
  }

  ngDoCheck() {
    this.checks++;
  }
}
