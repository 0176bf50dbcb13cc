import { TestBed } from '@angular/core/testing';
import { provideRouter, withComponentInputBinding } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { TestAgent, provideModelContextTesting } from 'ngx-model-context/testing';
import { routes } from '../app.routes';

// The pizza and the draft outlive the app, as they would a reload.
afterEach(() => sessionStorage.clear());

/** Starts the whole shop at `url`, with an agent to call its tools. */
export async function openShop(url: string) {
  TestBed.configureTestingModule({
    providers: [provideRouter(routes, withComponentInputBinding()), provideModelContextTesting()],
  });
  const { fixture } = await RouterTestingHarness.create(url);
  await fixture.whenStable();
  return { agent: TestBed.inject(TestAgent), page: fixture.nativeElement as HTMLElement };
}
