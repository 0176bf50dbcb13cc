// The app's own spec, for Vitest, Jest and Jasmine. Its name here keeps Playwright from running it.
import { TestBed } from '@angular/core/testing';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { Cart } from './cart';
import { Search } from './search';

describe('the shop', () => {
  beforeEach(() => TestBed.configureTestingModule({ providers: [provideModelContextTesting()] }));

  it('serves a tool from a service, and checks its input', async () => {
    const cart = TestBed.inject(Cart);
    const agent = TestBed.inject(TestAgent);
    expect(Object(await agent.call('set_quantity', { count: 0 })).code).toBe('invalid_input');
    expect(await agent.call('set_quantity', { count: 3 })).toEqual({ total: 27 });
    expect(cart.count()).toBe(3);
  });

  it('submits a form that has toolautosubmit', async () => {
    TestBed.createComponent(Search).autoDetectChanges();
    expect(await TestBed.inject(TestAgent).call('search', { query: 'f' })).toEqual(['funghi']);
  });
});
