import type { HandlerCall } from 'ngx-model-context/internal';
import { Fill } from '../fill/fill';
import type { Plan } from '../plan/plan';
import type { FormView } from '../form-view';
import { Marks } from './marks';
import { offerFocus } from './offer-focus';
import { listenToPage } from './page-listeners';
import { relaySubmit } from './relay-submit';
import { Review } from './review';
import { awaitValidators, judge } from './settle';
import { Submission } from './submission';

const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const AWAITING_USER =
  'The form is filled and not submitted. Ask the user to review and submit it. Do not call again.';

export interface ActivationSetting {
  readonly autosubmit: boolean;
  readonly waitMs: number;
  emit(type: 'toolactivated' | 'toolcancel'): void;
  setActive(isActive: boolean): void;
}

/**
 * One agent's hold on a form, from the fill to the answer.
 *
 * filling -> settling -> waiting -> submitting -> over. After `awaiting_user` the phase is `left`:
 * the agent has its answer, and the form stays marked until a submit or a cancel.
 */
export class Activation {
  readonly answer: Promise<unknown>;
  private phase: 'filling' | 'settling' | 'waiting' | 'left' | 'submitting' | 'over' = 'filling';
  private resolve!: (result: unknown) => void;
  private stopListening: (() => void) | undefined;
  private marks: Marks | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private review!: Review;
  private submission: Submission | undefined;
  /** The last click on a submit button, if the form was valid then. */
  private click: Event | undefined;

  constructor(
    private readonly view: FormView,
    private readonly call: HandlerCall,
    private readonly setting: ActivationSetting,
  ) {
    this.answer = new Promise((resolve) => (this.resolve = resolve));
  }

  /** Whether a newer call must wait for this one. */
  get isBusy(): boolean {
    return ['filling', 'settling', 'submitting'].includes(this.phase);
  }

  start(plan: Plan): void {
    this.stopListening = listenToPage(this.view, this.call.signal, {
      submit: (event) => this.onSubmit(event),
      submitChanged: () => this.noticeSubmit(),
      clickedSubmit: (event) => (this.click = this.view.model.isInvalid() ? undefined : event),
      aborted: () => this.phase === 'left' || this.cancel('The agent cancelled the call.'),
      reset: () => {
        this.cancel('The form was reset before any submit was seen.');
        if (this.submission) this.submission.wasReset = true;
      },
      respond: (value) => {
        this.noticeSubmit();
        this.submission?.respond(value);
      },
    });
    this.proceed(plan).catch((error) => {
      if (this.phase !== 'submitting' && this.phase !== 'over') this.end(Promise.reject(error));
    });
  }

  /** Calls it off, unless a submit has begun. */
  cancel(message: string): void {
    // A submit button's own handler may save and then close or reset the form.
    this.noticeSubmit(Boolean(this.click?.eventPhase));
    if (this.phase === 'submitting' || this.phase === 'over') return;
    this.end(this.call.failure('cancelled', message));
    this.setting.emit('toolcancel');
  }

  rendered(): void {
    if (!this.isAwaitingSubmit || this.view.model.isSubmitting()) return;
    this.marks?.follow();
    this.review.update({ isRendered: true });
  }

  private get isAwaitingSubmit(): boolean {
    return ['settling', 'waiting', 'left'].includes(this.phase);
  }

  private async proceed(plan: Plan): Promise<void> {
    const { view, call, setting } = this;
    const fill = new Fill(view.fillTarget(call), call, {
      isOver: () => this.phase !== 'filling',
      isUsers: () => false,
      isLoading: () => false,
      maxWaitMs: 10_000,
    });
    await fill.run(plan);
    if (this.phase !== 'filling') return;
    view.inZone(() => view.commit());
    await view.update(call, 'observed');
    if (this.phase !== 'filling') return;

    this.phase = 'settling';
    this.review = new Review(view, fill.changedByApp);
    this.marks = new Marks(view.element);
    setting.setActive(true);
    setting.emit('toolactivated');
    const isOver = (): boolean => this.phase !== 'settling';
    await awaitValidators(view, call, isOver);
    if (isOver()) return;

    const { needsUser, focus, button } = judge(view, call);
    if (setting.autosubmit && !needsUser) {
      // A click, since some apps save from the button's own handler.
      if (button) button.click();
      else HTMLFormElement.prototype.requestSubmit.call(view.element);
      this.noticeSubmit(this.click?.defaultPrevented);
    }
    // The browser's own validation can hold a submit back too.
    if (!isOver()) this.waitForUser(focus);
  }

  private waitForUser(focus: HTMLElement): void {
    this.phase = 'waiting';
    offerFocus(focus);
    const leave = (): void => {
      this.phase = 'left';
      this.resolve(this.call.failure('awaiting_user', AWAITING_USER));
    };
    const { waitMs } = this.setting;
    if (waitMs <= 0) leave();
    else if (waitMs <= MAX_TIMEOUT_MS) this.timer = setTimeout(leave, waitMs);
  }

  private onSubmit(event: SubmitEvent): void {
    this.noticeSubmit();
    const { view, phase } = this;
    if (!this.isAwaitingSubmit) return;
    view.model.commit();
    if (phase === 'left') return void (view.model.isInvalid() || this.end(undefined));

    this.review.update({ isRendered: false });
    const submission = this.beginSubmission();
    relaySubmit(event, view, submission, ({ hasStarted, action }) => {
      if (hasStarted) return this.finishWith(submission, action);
      this.phase = phase;
      this.submission = undefined;
    });
  }

  /** The app may submit by itself, from any button. `isTaken` says that it has, unseen. */
  private noticeSubmit(isTaken = false): void {
    if (!this.isAwaitingSubmit || !(isTaken || this.view.model.isSubmitting())) return;
    if (this.phase === 'left') this.end(undefined);
    else this.finishWith(this.beginSubmission());
  }

  private beginSubmission(): Submission {
    const { snapshot, remarks } = this.review;
    this.phase = 'submitting';
    return (this.submission = new Submission(this.view, this.call, snapshot, remarks));
  }

  private finishWith(submission: Submission, action?: Promise<boolean>): void {
    this.unmark();
    const answer = this.view.outsideZone(() => submission.answer(action));
    const end = (): void => this.end(answer);
    answer.then(end, end);
  }

  private unmark(): void {
    clearTimeout(this.timer);
    this.marks?.remove();
    this.setting.setActive(false);
  }

  private end(result: unknown): void {
    this.phase = 'over';
    this.unmark();
    this.stopListening?.();
    this.resolve(result);
  }
}
