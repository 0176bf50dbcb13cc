import { TestBed } from '@angular/core/testing';
import { ModelContextService } from 'ngx-model-context';
import { filter, firstValueFrom } from 'rxjs';
import { openShop } from '../spec-support/open-shop';

afterEach(() => localStorage.clear());

describe('place_order', () => {
  it('waits for the user, then answers with the number of the saved order', async () => {
    const { agent, page } = await openShop('/checkout');
    const { events$ } = TestBed.inject(ModelContextService);
    const filled = firstValueFrom(events$.pipe(filter(({ type }) => type === 'toolactivated')));

    const call = agent.call('place_order', {
      name: 'Ada',
      extras: [{ item: 'salad', quantity: 2 }],
    });
    await filled;
    expect(localStorage).toHaveLength(0);
    page.querySelector<HTMLElement>('form .primary')!.click();

    const { orderNumber, total } = (await call) as any;
    expect(total).toBe('$23.00');
    expect(localStorage.getItem('slice-and-signal.orders')).toContain(`"${orderNumber}"`);
  });

  it('offers the address before delivery is chosen, and never the card', async () => {
    const { agent } = await openShop('/checkout');
    const { inputSchema } = (await agent.listTools()).find(({ name }) => name === 'place_order')!;
    expect(Object.keys(inputSchema['properties']!)).toEqual([
      'name',
      'method',
      'address',
      'date',
      'extras',
      'promoCode',
    ]);
    expect(inputSchema['required']).toEqual(['name']);
  });

  it('lists the extras on offer while the list is still empty', async () => {
    const { agent } = await openShop('/checkout');
    const { inputSchema } = (await agent.listTools()).find(({ name }) => name === 'place_order')!;
    expect(inputSchema).toHaveProperty('properties.extras.items.properties.item.enum', [
      'garlic-bread',
      'salad',
      'lemonade',
      'tiramisu',
    ]);
  });

  it.each([
    [{ promoCode: 'FREE' }, 'promoCode', /do not know that code/],
    [{ date: '2020-01-01' }, 'date', /Choose a day from/],
    [{ method: 'delivery', address: { street: '1 Elm St' } }, 'address.city', /need a city/],
  ])('tells the agent what is wrong with %j', async (input, path, message) => {
    const { agent } = await openShop('/checkout');
    expect(await agent.call('place_order', { name: 'Ada', ...input })).toMatchObject({
      code: 'invalid_form',
      issues: [{ path, message: expect.stringMatching(message) }],
    });
  });
});
