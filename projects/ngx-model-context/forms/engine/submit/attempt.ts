import { ErrorHandler } from '@angular/core';
import type { HandlerCall, Work } from 'ngx-model-context/internal';
import { PageWatch } from 'ngx-model-context/internal/page';
import { observeMethod } from '../../models/observe-method';
import { Listeners } from '../listeners';
import type { ServedForm } from '../served-form';
import type { AttemptedSubmit } from './activation';
import { Fetches } from './fetches';
import { type Evidence, outcomeOf } from './outcome';
import type { Moment } from './review';

/** One try at a submit. It gathers the evidence of whether the app took it, and of what came of it. */
export class Attempt implements AttemptedSubmit, Evidence {
  readonly isTaken: Promise<boolean>;
  readonly page: PageWatch;
  readonly work: Work;
  readonly fetches: Fetches;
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
  private readonly listeners = new Listeners();
  private readonly timer: ReturnType<typeof setTimeout>;

  constructor(
    private readonly form: ServedForm,
    private readonly call: HandlerCall,
    public atStart: Moment,
  ) {
    const { view, element, setting } = form;
    const window = element.ownerDocument.defaultView!;
    this.isTaken = new Promise((resolve) => (this.decide = resolve));
    this.page = view.outsideZone(() => new PageWatch(element));
    this.work = call.trackWork();
    this.fetches = new Fetches(window);
    const noteError = (): void => void (this.sawError = true);
    this.listeners.add(observeMethod(setting.injector.get(ErrorHandler), 'handleError', noteError));
    this.listeners.on(window, ['error', 'unhandledrejection'], noteError, { capture: false });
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
    void this.form.view.outsideZone(async () => {
      await undefined;
      // Only a render shows that a handler has closed or reset the form.
      if (this.isUndecided && !this.hasEvidence) await this.form.view.update(this.call, 'observed');
      if (!this.isUndecided) return;
      this.isUndecided = false;
      this.fetches.stop();
      const isTaken = this.hasEvidence || this.work.hasBegun || this.fetches.hasBegun;
      if (!isTaken) this.stop();
      this.decide(isTaken);
    });
  }

  answer(): Promise<unknown> {
    return this.form.view.outsideZone(() =>
      outcomeOf(this, this.form, this.call).finally(() => this.stop()),
    );
  }

  private stop(): void {
    this.page.stop();
    this.listeners.stop();
  }
}
