import { openShop } from '../spec-support/open-shop';

describe("the pizza maker's tools", () => {
  it('build a pizza, and the page shows its price', async () => {
    const { agent, page } = await openShop('/');
    await agent.call('set_pizza_size', { size: 'Large' });
    await agent.call('set_pizza_style', { style: 'Wales' });
    await agent.call('toggle_layer', { layer: 'sauce-layer' });
    await agent.call('add_topping', { topping: '🐑', count: 2, size: 'Large' });

    expect(await agent.call('get_pizza')).toEqual({
      size: 'Large',
      style: 'Wales',
      sauce: false,
      cheese: true,
      toppings: [{ topping: '🐑', name: 'Lamb', count: 2, sizes: { Large: 2 } }],
      price: '$17.40',
    });
    expect(page.textContent).toContain('$17.40');
  });

  it.each([
    [2, 'Small'],
    [3, 'Medium'],
    [8, 'Extra Large'],
  ])('feed %i people a %s', async (persons, size) => {
    const { agent } = await openShop('/');
    expect(await agent.call('set_pizza_size', { number_of_persons: persons })).toMatchObject({
      pizza: `${size} Classic`,
    });
  });

  it('give a crowd the largest size, and say how many that serves', async () => {
    const { agent } = await openShop('/');
    expect(await agent.call('set_pizza_size', { number_of_persons: 10 })).toMatchObject({
      pizza: 'Extra Large Classic',
      serves: 8,
      note: 'This size serves only 8, not 10.',
    });
  });

  it('add and remove a layer however often they are asked', async () => {
    const { agent } = await openShop('/');
    for (const action of ['add', 'remove', 'remove', 'add']) {
      await agent.call('toggle_layer', { layer: 'cheese-layer', action });
      expect(await agent.call('get_pizza')).toMatchObject({ cheese: action === 'add' });
    }
  });

  it('take toppings off by the piece, by the kind and all at once', async () => {
    const { agent } = await openShop('/');
    for (const topping of ['mushroom', '🫒', '🌽']) await agent.call('add_topping', { topping });

    expect(await agent.call('remove_topping', { topping: '🍄' })).toMatchObject({ pieces: 14 });
    expect(await agent.call('remove_topping', { topping: '🫒', all: true })).toMatchObject({
      pieces: 9,
    });
    await agent.call('manage_pizza', { action: 'remove_last' });
    expect(await agent.call('get_pizza')).toMatchObject({
      toppings: [
        { name: 'Mushroom', count: 4 },
        { name: 'Corn', count: 4 },
      ],
    });
    expect(await agent.call('manage_pizza', { action: 'reset' })).toMatchObject({ pieces: 0 });
  });

  it.each([
    ['add_topping', { topping: '🍄', count: 1e9 }, /invalid_input.*at most 100/],
    ['set_pizza_size', {}, /invalid_input.*size or number_of_persons/],
    ['remove_topping', { topping: '🍍' }, /refused.*Pineapple is not on the pizza/],
    ['manage_pizza', { action: 'remove_last' }, /refused.*no toppings/],
  ])('say why %s cannot take %j', async (name, input, reason) => {
    const { agent } = await openShop('/');
    expect(JSON.stringify(await agent.call(name, input))).toMatch(reason);
  });

  it('refuse to overfill the pizza, and say how much room is left', async () => {
    const { agent } = await openShop('/');
    await agent.call('add_topping', { topping: '🌽', count: 98 });
    expect(await agent.call('add_topping', { topping: '🌽' })).toMatchObject({
      ok: false,
      message: 'A pizza holds 100 pieces, and this one has room for 2 more.',
    });
  });
});
