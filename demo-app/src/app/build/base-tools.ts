import { inject } from '@angular/core';
import { ToolError, defineTool } from 'ngx-model-context';
import { keysOf } from '../keys-of';
import { SIZES, STYLES } from '../pizza/menu';
import { PizzaStore } from '../pizza/pizza-store';
import { summary } from './summary';

const sizes = keysOf(SIZES);
const styles = keysOf(STYLES);

export const setPizzaSize = defineTool({
  name: 'set_pizza_size',
  description: 'Sets the size of the pizza, by name or from the number of people who will eat it.',
  inputSchema: {
    type: 'object',
    properties: {
      size: { type: 'string', enum: sizes, description: 'The size. It wins if both are sent.' },
      number_of_persons: {
        type: 'integer',
        minimum: 1,
        description:
          'How many people will eat. Picks the smallest size that serves them, or else the largest.',
      },
    },
  },
  execute: ({ size, number_of_persons: persons }) => {
    if (persons) size ??= sizes.find((name) => persons <= SIZES[name].serves) ?? sizes.at(-1);
    if (!size) throw new ToolError('Send size or number_of_persons.', { code: 'invalid_input' });
    const store = inject(PizzaStore);
    store.change({ size });
    const { serves } = SIZES[size];
    const note =
      persons && persons > serves ? `This size serves only ${serves}, not ${persons}.` : undefined;
    return { ...summary(store), serves, note };
  },
});

export const setPizzaStyle = defineTool({
  name: 'set_pizza_style',
  description: `Sets the sauce and cheese. ${styles.map((name) => `${name}: ${STYLES[name].blurb}.`).join(' ')}`,
  inputSchema: {
    type: 'object',
    properties: { style: { type: 'string', enum: styles, description: 'The style.' } },
    required: ['style'],
  },
  execute: ({ style }) => {
    const store = inject(PizzaStore);
    store.change({ style });
    return summary(store);
  },
});

export const toggleLayer = defineTool({
  name: 'toggle_layer',
  description: 'Puts the sauce or the cheese on the pizza, or takes it off.',
  inputSchema: {
    type: 'object',
    properties: {
      layer: { type: 'string', enum: ['sauce-layer', 'cheese-layer'], description: 'The layer.' },
      action: {
        type: 'string',
        enum: ['add', 'remove', 'toggle'],
        description: 'What to do with it. The default is toggle.',
      },
    },
    required: ['layer'],
  },
  execute: ({ layer, action = 'toggle' }) => {
    const store = inject(PizzaStore);
    const key = layer === 'sauce-layer' ? 'sauce' : 'cheese';
    store.change({ [key]: action === 'toggle' ? !store.pizza()[key] : action === 'add' });
    return summary(store);
  },
});
