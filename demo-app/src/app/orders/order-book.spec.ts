import { TestBed } from '@angular/core/testing';
import { openShop } from '../spec-support/open-shop';
import { OrderBook } from './order-book';

const KEY = 'slice-and-signal.orders';
// Browsers hold orders of these shapes: never edit the samples.
const sampleV1 = jest.requireActual('../spec-support/v1-orders.json');
const sample = jest.requireActual('../spec-support/v2-orders.json');
const order = { ...sample.orders[0], orderNumber: 'PZ-1', cancelled: false };

afterEach(() => localStorage.clear());

describe('saved orders', () => {
  it('open the frozen sample of version 1', async () => {
    localStorage.setItem(KEY, JSON.stringify(sampleV1));
    const { page } = await openShop('/orders');
    expect(page.textContent).toMatch(/PZ-482913.*Delivered.*\$26\.30.*PZ-107455.*Collected/s);
  });

  it('open the frozen sample of version 2', async () => {
    localStorage.setItem(KEY, JSON.stringify(sample));
    const { page } = await openShop('/orders');
    expect(page.textContent).toMatch(/PZ-730266.*Cancelled.*\$13\.80.*PZ-219540.*Collected/s);
  });

  it('become version 2 with the next order, and claim no discount that is not known', () => {
    const promo = { ...sampleV1.orders[1], items: ['Medium Classic', 'Promo code'] };
    localStorage.setItem(KEY, JSON.stringify({ version: 1, orders: [sampleV1.orders[0], promo] }));
    TestBed.inject(OrderBook).add(order);
    expect(JSON.parse(localStorage.getItem(KEY)!)).toEqual({
      version: 2,
      orders: [
        order,
        { ...sampleV1.orders[0], discount: 0, cancelled: false },
        { ...promo, discount: null, cancelled: false },
      ],
    });
  });

  it('keep what another tab saved in the meantime', () => {
    const book = TestBed.inject(OrderBook);
    localStorage.setItem(KEY, JSON.stringify(sample));
    book.add(order);
    expect(JSON.parse(localStorage.getItem(KEY)!)).toEqual({
      version: 2,
      orders: [order, ...sample.orders],
    });
    expect(book.problem()).toBeUndefined();
  });

  it.each(['{"version":1,"ord', '{"version":3,"orders":[]}', '{"version":1,"orders":[{}]}', ''])(
    'are not overwritten when they read %j',
    async (text) => {
      localStorage.setItem(KEY, text);
      const { page } = await openShop('/orders');
      expect(page.querySelector('[role=alert]')?.textContent).toContain('cannot be read');

      TestBed.inject(OrderBook).add(order);
      expect(TestBed.inject(OrderBook).orders()).toEqual([order]);
      expect(localStorage.getItem(KEY)).toBe(text);
    },
  );

  it('stay whole when the storage is full, and catch up when it has room', () => {
    const text = JSON.stringify(sample);
    localStorage.setItem(KEY, text);
    // jsdom holds 5,000,000 characters.
    localStorage.setItem('filler', 'x'.repeat(5_000_000 - text.length - 50));
    const book = TestBed.inject(OrderBook);

    book.add(order);
    expect(book.problem()).toContain('full');
    expect(book.orders()).toHaveLength(3);
    expect(localStorage.getItem(KEY)).toBe(text);

    localStorage.removeItem('filler');
    book.add({ ...order, orderNumber: 'PZ-2' });
    expect(book.problem()).toBeUndefined();
    expect(JSON.parse(localStorage.getItem(KEY)!).orders).toHaveLength(4);
  });
});

describe('get_order_status', () => {
  it.each([
    ['today', [0]],
    ['yesterday', [1]],
    ['last_7_days', [0, 1, 6]],
    ['last_30_days', [0, 1, 6, 7]],
    ['last_6_months', [0, 1, 6, 7, 30]],
  ])('finds the orders of %s', async (timeframe, ages) => {
    const orders = [0, 1, 6, 7, 30, 200].map((age) => {
      const placed = new Date();
      placed.setDate(placed.getDate() - age);
      return { ...order, orderNumber: `${age}`, placedAt: placed.toISOString() };
    });
    localStorage.setItem(KEY, JSON.stringify({ version: 1, orders }));
    const { agent } = await openShop('/orders');
    expect(await agent.call('get_order_status', { timeframe })).toMatchObject({
      orders: ages.map((age) => ({ orderNumber: `${age}` })),
    });
  });
});
