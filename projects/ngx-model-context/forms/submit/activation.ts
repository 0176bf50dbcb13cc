import type { FormCall } from 'ngx-model-context/internal';
import { Fill } from '../fill/fill';
import type { Plan } from '../fill/plan';
import type { FormView } from '../form-view';
import { Marks } from './marks';
import { relaySubmit } from './relay-submit';
import { awaitValidators, judge } from './settle';
import { Snapshot } from './snapshot';
import { Submission } from './submission';

const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const RESET = 'The form was reset, and was not submitted.';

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
  phase: 'filling' | 'settling' | 'waiting' | 'left' | 'submitting' | 'over' = 'filling';
  readonly answer: Promise<unknown>;
  private resolve!: (result: unknown) => void;
  private readonly cleanups: (() => void)[] = [];
  private marks: Marks | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private asFilled: Snapshot | undefined;
  /** The form at the last render. An action that we did not start may change it before we hear. */
  private review: { snapshot: Snapshot; changes: Record<string, unknown> } | undefined;
  private submission: Submission | undefined;

  constructor(
    private readonly view: FormView,
    private readonly call: FormCall,
    private readonly setting: ActivationSetting,
  ) {
    this.answer = new Promise((resolve) => (this.resolve = resolve));
  }

  /** Whether a newer call must wait for this one. */
  get isBusy(): boolean {
    return ['filling', 'settling', 'submitting'].includes(this.phase);
  }

  start(plan: Plan): void {
    this.listen();
    this.proceed(plan).catch((error) => {
      if (this.phase !== 'submitting' && this.phase !== 'over') this.end(Promise.reject(error));
    });
  }

  /** Calls it off, unless a submit has begun. */
  cancel(message: string): void {
    this.noticeSubmit();
    if (this.phase === 'submitting' || this.phase === 'over') return;
    this.end(this.call.failure('cancelled', message));
    this.setting.emit('toolcancel');
  }

  rendered(): void {
    if (!this.isAwaitingSubmit || this.view.model.isSubmitting()) return;
    this.marks?.follow();
    this.takeReview();
  }

  private get isAwaitingSubmit(): boolean {
    return ['settling', 'waiting', 'left'].includes(this.phase);
  }

  private async proceed(plan: Plan): Promise<void> {
    const { view, call } = this;
    await new Fill(view, call, () => this.phase !== 'filling').run(plan);
    if (this.phase !== 'filling') return;
    view.inZone(() => view.commit());
    await view.update(call, { onlyIfChanged: true });
    if (this.phase !== 'filling') return;

    this.activate();
    const isOver = (): boolean => this.phase !== 'settling';
    await awaitValidators(view, call, isOver);
    if (isOver()) return;

    const { needsUser, focus, button } = judge(view, call);
    if (this.setting.autosubmit && !needsUser) {
      HTMLFormElement.prototype.requestSubmit.call(view.element, button);
    }
    // The browser's own validation can hold a submit back too.
    if (!isOver()) this.waitForUser(focus);
  }

  private activate(): void {
    this.phase = 'settling';
    this.asFilled = new Snapshot(this.view.root);
    this.review = { snapshot: this.asFilled, changes: {} };
    this.marks = new Marks(this.view.element);
    this.setting.setActive(true);
    this.setting.emit('toolactivated');
  }

  private waitForUser(focus: HTMLElement | undefined): void {
    this.phase = 'waiting';
    focus?.focus();
    const leave = (): void => {
      this.phase = 'left';
      const message =
        'The form is filled and not submitted. Ask the user to review and submit it. Do not call again.';
      this.resolve(this.call.failure('awaiting_user', message));
    };
    const { waitMs } = this.setting;
    if (waitMs <= 0) leave();
    else if (waitMs <= MAX_TIMEOUT_MS) this.timer = setTimeout(leave, waitMs);
  }

  private listen(): void {
    const { element, model } = this.view;
    const on = (target: EventTarget, type: string, hear: (event: Event) => void): void => {
      target.addEventListener(type, hear, true);
      this.cleanups.push(() => target.removeEventListener(type, hear, true));
    };
    const reset = (): void => {
      this.cancel(RESET);
      if (this.submission) this.submission.wasReset = true;
    };
    on(element.getRootNode(), 'submit', (event) => {
      if (event.target === element) this.view.inZone(() => this.onSubmit(event as SubmitEvent));
    });
    // After the app's own listeners, which may prevent it.
    const onReset = (event: Event): void => void (event.defaultPrevented || reset());
    element.addEventListener('reset', onReset);
    this.cleanups.push(() => element.removeEventListener('reset', onReset));
    on(this.call.signal, 'abort', () => {
      if (this.phase !== 'left') this.cancel('The agent cancelled the call.');
    });
    this.cleanups.push(
      model.watch({
        reset,
        submitChanged: () => this.noticeSubmit(),
        respond: (value) => {
          this.noticeSubmit();
          this.submission?.respond(value);
        },
      }),
    );
  }

  private onSubmit(event: SubmitEvent): void {
    const { view, phase } = this;
    if (!this.isAwaitingSubmit) return;
    view.model.commit();
    if (phase === 'left') {
      if (!view.model.isInvalid()) this.end(undefined);
      return;
    }

    this.takeReview();
    const submission = this.beginSubmission();
    const { hasStarted, action } = relaySubmit(
      event,
      view.model,
      (result) => submission.respond(result),
      (copy) => view.element.dispatchEvent(copy),
    );
    if (hasStarted) return this.finishWith(submission, action);
    this.phase = phase;
    this.submission = undefined;
  }

  /** The app may call `submit()` itself, from any button. */
  private noticeSubmit(): void {
    if (!this.isAwaitingSubmit || !this.view.model.isSubmitting()) return;
    if (this.phase === 'left') this.end(undefined);
    else this.finishWith(this.beginSubmission());
  }

  private takeReview(): void {
    const { root } = this.view;
    this.review = { snapshot: new Snapshot(root), changes: this.asFilled!.changesIn(root) };
  }

  private beginSubmission(): Submission {
    const { snapshot, changes } = this.review!;
    this.phase = 'submitting';
    return (this.submission = new Submission(this.view, this.call, snapshot, changes));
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
    for (const cleanup of this.cleanups.splice(0)) cleanup();
    this.resolve(result);
  }
}
