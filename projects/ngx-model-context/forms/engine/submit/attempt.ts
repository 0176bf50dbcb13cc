import { ErrorHandler, type Injector } from '@angular/core';
import type { HandlerCall, Work } from 'ngx-model-context/internal';
import { PageWatch } from 'ngx-model-context/internal/page';
import { observeMethod } from '../../models/observe-method';
import type { FormView } from '../form-view';
import type { AttemptedSubmit } from './activation';
import { type Evidence, outcomeOf } from './outcome';
import type { Moment } from './review';

/** One try at a submit. It gathers the evidence of whether the app took it, and of what came of it. */
export class Attempt implements AttemptedSubmit, Evidence {
  readonly isTaken: Promise<boolean>;
  readonly page: PageWatch;
  readonly work: Work;
  action: Promise<boolean> | undefined;
  response: Evidence['response'];
  pressed: string | undefined;
  wasReset = false;
  sawError = false;
  /** Whether it is still open if the app took it. */
  isUndecided = true;
  /** Whether the save button's own handler took the click, asked once that is over. */
  tookClick: (() => boolean) | undefined;
  private hasEvidence = false;
  private decide!: (isTaken: boolean) => void;
  private readonly stopWatchingErrors: () => void;
  private readonly timer: ReturnType<typeof setTimeout>;

  constructor(
    private readonly view: FormView,
    private readonly call: HandlerCall,
    public atStart: Moment,
    injector: Injector,
  ) {
    this.isTaken = new Promise((resolve) => (this.decide = resolve));
    this.page = view.outsideZone(() => new PageWatch(view.element));
    this.work = call.trackWork();
    const errors = injector.get(ErrorHandler);
    this.stopWatchingErrors = observeMethod(errors, 'handleError', () => (this.sawError = true));
    // Nothing else tells that a real click's listeners have all run, and no submit event followed.
    this.timer = view.outsideZone(() => setTimeout(() => this.conclude()));
  }

  /** The submit event has come. The button's click handler may have changed the form before it. */
  submitting(moment: () => Moment): void {
    if (!this.hasEvidence) this.atStart = moment();
  }

  /** A handler got it. That of an invalid form will mostly have returned early. */
  heard(): void {
    if (this.atStart.isValid) this.take();
  }

  /** The app is seen to act on it. `action` is the form's own, when it was we who ran it. */
  take(action?: Promise<boolean>): this {
    this.hasEvidence = true;
    this.action ??= action;
    return this;
  }

  respond(result: unknown): void {
    this.take().response = { value: Promise.resolve(result) };
    // It is awaited later, and not at all if the action fails.
    this.response!.value.catch(() => undefined);
  }

  /** The app's handlers have all had their turn. */
  conclude(): void {
    clearTimeout(this.timer);
    if (this.tookClick?.()) this.heard();
    void this.view.outsideZone(async () => {
      await undefined;
      // Only a render shows that a handler has closed or reset the form.
      if (this.isUndecided && !this.hasEvidence) await this.view.update(this.call, 'observed');
      if (!this.isUndecided) return;
      this.isUndecided = false;
      const isTaken = this.hasEvidence || this.work.hasBegun;
      if (!isTaken) this.stop();
      this.decide(isTaken);
    });
  }

  answer(): Promise<unknown> {
    return this.view.outsideZone(() =>
      outcomeOf(this, this.view, this.call).finally(() => this.stop()),
    );
  }

  private stop(): void {
    this.page.stop();
    this.stopWatchingErrors();
  }
}
