import { ErrorHandler, NgZone } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import { withAncestors } from 'ngx-model-context/internal/see';
import {
  describeDialog,
  type DialogReport,
  holdsUser,
  openDialogs,
  type PageReport,
  PageWatch,
} from 'ngx-model-context/internal/see/reading';
import { wrap } from 'ngx-model-context/internal/util';
import type { Evidence } from './course';
import { Traffic } from './traffic';

/** Gathers the evidence of what comes of a submit, a press or a navigation, until `stop()`. */
export class Observation extends Traffic {
  readonly page: PageWatch;
  wasDeclined = false;
  private hadError = false;
  private readonly dialogsAtStart: readonly Element[];
  private readonly around: readonly Element[];

  /** `element` is the form or the button that acts. */
  constructor(call: HandlerCall, element: Element) {
    super(call);
    const { window, wrappers } = this;
    const { injector } = call;
    this.page = injector.get(NgZone).runOutsideAngular(() => new PageWatch(element));
    wrappers.add(() => this.page.stop());
    this.dialogsAtStart = openDialogs(window.document);
    this.around = withAncestors(element);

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

  report(): PageReport & { dialog?: DialogReport } {
    const dialog = this.opened();
    return { ...this.page.report(), ...(dialog && { dialog: describeDialog(dialog) }) };
  }

  /** A new dialog that has buttons and no tools, so that only the user can answer it. */
  question(): Element | undefined {
    const dialog = this.opened();
    const isForUser = dialog && !dialog.querySelector('[data-form-tool], [data-content-tool]');
    return isForUser && (describeDialog(dialog) as { buttons?: string[] }).buttons?.length
      ? dialog
      : undefined;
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

  private opened(): Element | undefined {
    const anchor = this.around.find((each) => each.isConnected)!;
    const fresh = openDialogs(this.window.document).filter(
      (each) => !this.dialogsAtStart.includes(each),
    );
    const outermost = fresh.filter(
      (each) => !fresh.some((other) => other !== each && other.contains(each)),
    );
    return outermost.findLast((each) => holdsUser(each, anchor ?? this.window.document.body));
  }
}
