// The app's own spec, for Vitest and Jest. Its name here keeps Playwright from running it.
import { TestBed } from '@angular/core/testing';
import { ModelContextService } from 'ngx-model-context';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { filter, firstValueFrom } from 'rxjs';
import { Checkout } from './checkout';

it('fills a Signal Form and waits for the user to submit it', async () => {
  TestBed.configureTestingModule({ providers: [provideModelContextTesting()] });
  const fixture = TestBed.createComponent(Checkout);
  await fixture.whenStable();
  const { events$ } = TestBed.inject(ModelContextService);
  const filled = firstValueFrom(events$.pipe(filter(({ type }) => type === 'toolactivated')));

  const answer = TestBed.inject(TestAgent).call('check_out', { street: '1 Main Street' });
  await filled;
  fixture.nativeElement.querySelector('button').click();
  expect(await answer).toEqual({ street: '1 Main Street', count: 1 });
});
