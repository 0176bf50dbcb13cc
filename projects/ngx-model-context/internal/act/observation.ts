import { ErrorHandler, NgZone } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import { wrap } from 'ngx-model-context/internal/page';
import type { Evidence } from './course';
import { PageWatch } from './page-watch';
import { Traffic } from './traffic';

/** Gathers the evidence of what comes of a submit, a press or a navigation, until `stop()`. */
export class Observation extends Traffic {
  readonly page: PageWatch;
  wasDeclined = false;
  private hadError = false;

  /** `element` is the form or the button that acts. */
  constructor(call: HandlerCall, element: Element) {
    super(call);
    const { window, wrappers } = this;
    const { injector } = call;
    this.page = injector.get(NgZone).runOutsideAngular(() => new PageWatch(element));
    wrappers.add(() => this.page.stop());

    const noteError = (): void => void (this.hadError = true);
    wrappers.add(wrap(injector.get(ErrorHandler), 'handleError', (go) => (noteError(), go())));
    wrappers.on(window, ['error', 'unhandledrejection'], noteError, { capture: false });
    wrappers.add(
      wrap(window, 'confirm', (confirm) => {
        const agrees = confirm();
        this.wasDeclined ||= agrees === false;
        return agrees;
      }),
    );
  }

  /** Waits until the page has come to rest. With `hasOutcome`, its errors and messages do not matter. */
  async rest({ hasOutcome = false } = {}): Promise<Evidence> {
    const { clock, page } = this;
    const isLoading = !(await this.work.settled());
    const requests = this.requests.ended;
    if (!hasOutcome || requests.some((each) => each.failedStatus !== undefined)) {
      await clock.until(() => this.hadError, clock.deadlines.reaction);
      await clock.until(() => !page.expectsMessage(), clock.deadlines.announcement);
    }
    return { requests, isLoading, hadError: this.hadError, wasDeclined: this.wasDeclined };
  }
}
