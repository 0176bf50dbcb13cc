export interface Step {
  readonly caption: string;
  readonly tool: string;
  readonly input: object;
}

export const ORDER_SCRIPT: readonly Step[] = [
  { caption: 'Starting from a plain pizza', tool: 'manage_pizza', input: { action: 'reset' } },
  { caption: 'Five people are hungry', tool: 'set_pizza_size', input: { number_of_persons: 5 } },
  { caption: 'They like pesto', tool: 'set_pizza_style', input: { style: 'Pesto' } },
  {
    caption: 'Plenty of pepperoni',
    tool: 'add_topping',
    input: { topping: '🍕', count: 9, size: 'Large' },
  },
  { caption: 'Some mushrooms', tool: 'add_topping', input: { topping: '🍄', count: 8 } },
  { caption: 'Pineapple, perhaps?', tool: 'add_topping', input: { topping: '🍍', count: 6 } },
  { caption: 'Perhaps not', tool: 'remove_topping', input: { topping: '🍍', all: true } },
  {
    caption: 'Olives instead',
    tool: 'add_topping',
    input: { topping: '🫒', count: 9, size: 'Small' },
  },
  { caption: 'Basil to finish', tool: 'add_topping', input: { topping: '🌿', count: 7 } },
  { caption: 'Off to the checkout', tool: 'open_page', input: { page: 'checkout' } },
  {
    caption: 'Your turn: check the order, then place it',
    tool: 'place_order',
    input: {
      name: 'Margherita',
      method: 'delivery',
      address: { street: '1 Basil Street', city: 'Naples' },
      extras: [{ item: 'lemonade', quantity: 5 }],
      promoCode: 'AGENT10',
    },
  },
];
