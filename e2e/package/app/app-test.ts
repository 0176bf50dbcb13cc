// The app's own spec, for Vitest and for Jest. Its name here keeps Playwright from running it.
import { TestBed } from '@angular/core/testing';
import { ModelContextService } from 'ngx-model-context';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { filter, firstValueFrom } from 'rxjs';
import { App } from './app';

async function openShop() {
  TestBed.configureTestingModule({ providers: [provideModelContextTesting()] });
  const fixture = TestBed.createComponent(App);
  await fixture.whenStable();
  return { agent: TestBed.inject(TestAgent), page: fixture.nativeElement as HTMLElement };
}

describe('the shop', () => {
  it('serves a tool from a service, and checks its input', async () => {
    const { agent, page } = await openShop();
    expect(await agent.call('set_quantity', { count: 0 })).toMatchObject({ code: 'invalid_input' });
    expect(await agent.call('set_quantity', { count: 3 })).toEqual({ total: 27 });
    expect(page.textContent).toContain('3 in the cart');
  });

  it('submits a form that has toolautosubmit', async () => {
    const { agent } = await openShop();
    expect(await agent.call('search', { query: 'f' })).toEqual(['funghi']);
  });

  it('fills a form and waits for the user to submit it', async () => {
    const { agent, page } = await openShop();
    const { events$ } = TestBed.inject(ModelContextService);
    const filled = firstValueFrom(events$.pipe(filter(({ type }) => type === 'toolactivated')));

    const answer = agent.call('place_order', { street: '1 Main Street' });
    await filled;
    page.querySelector<HTMLElement>('app-order-form button')!.click();
    expect(await answer).toEqual({ street: '1 Main Street', count: 1 });
  });
});
