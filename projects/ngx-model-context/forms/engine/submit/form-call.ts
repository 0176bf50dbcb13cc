import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import { sendCallNews } from 'ngx-model-context/internal/page';
import { Listeners } from '../listeners';
import type { Plan } from '../plan/plan';
import type { ServedForm } from '../served-form';
import { Activation, type CallSteps } from './activation';
import { MARK_SAVE_BUTTON } from './buttons';
import { awaitingUser, interrupted, type Interruption, tookFormAway } from './interruptions';
import { Filling } from './filling';
import { keepOutcome, type LateCall, newCallId } from './late-outcomes';
import { offerFocus } from './offer-focus';
import { NOT_CONFIRMED } from './outcome';
import { RecordWatch } from './record-watch';
import { Review } from './review';
import { commit, type Readiness, settle } from './settle';
import { SubmitWatch } from './submit-watch';

const DEFAULT_WAIT_MS = 45_000;

/** One agent's call on a form: it does on the page what its `Activation` says is due. */
export class FormCall implements CallSteps {
  readonly activation: Activation;
  readonly review: Review;
  private readonly toolName: string;
  private readonly waitMs: number;
  private readonly watch: SubmitWatch;
  private readonly record: RecordWatch;
  private readonly filling: Filling;
  private readonly listeners = new Listeners();
  private readiness: Readiness | undefined;
  private late: LateCall | undefined;
  private isWaiting = false;

  constructor(
    private readonly form: ServedForm,
    plan: Plan,
    private readonly call: HandlerCall,
  ) {
    const { directive } = form.setting;
    this.toolName = directive.toolname()!;
    this.waitMs = Number.isNaN(directive.toolWait()) ? DEFAULT_WAIT_MS : directive.toolWait();
    this.activation = new Activation(this, this.waitMs);
    this.review = new Review(form.view, form.edits);
    this.watch = new SubmitWatch(form, call, this);
    form.recordWatch?.stop();
    form.recordWatch = this.record = new RecordWatch(form, call, () => {
      this.interrupt('navigated');
      form.agentValues.forget();
    });
    this.filling = new Filling(form, plan, call);
    form.edits.agentArrived();
    form.agentValues.isInCall = true;
    this.listeners.on(call.signal, ['abort'], () => this.aborted());
    this.listeners.add(() => this.watch.stop());
    this.listeners.add(() => (form.agentValues.isInCall = false));
  }

  /** Calls it off, unless a submit has begun. */
  interrupt(cause: Interruption): void {
    if (tookFormAway(cause)) this.watch.formWent();
    this.activation.cancel(() => this.interrupted(cause));
    // A submit that the agent has given up on must not hear the next call's.
    if (cause === 'newer') this.listeners.stop();
  }

  aborted(): unknown {
    return this.activation.abort(() => this.interrupted('agent'));
  }

  reset(): void {
    this.interrupt('reset');
    this.form.agentValues.forget();
  }

  isAwaited(): boolean {
    return !this.activation.isAnswered || Boolean(this.late?.waiters);
  }

  async fill(isOver: () => boolean): Promise<void> {
    const { form, call, watch } = this;
    await this.filling.run(
      () => isOver() || watch.wasSavedEarly,
      () => this.record.filled(),
    );
    if (watch.wasSavedEarly) {
      form.submitted();
      const message =
        'The user submitted the form while it was being filled. Check what was saved.';
      throw call.failure('outcome_unknown', message);
    }
    if (isOver()) return;
    await commit(form, call);
    this.review.filled(this.filling.changedByApp);
  }

  async settle(isOver: () => boolean): Promise<boolean> {
    const { form } = this;
    form.agentValues.mark(true);
    // Within the frame, since it forces a layout. jsdom, where apps' unit tests run, cannot scroll.
    if ('scrollIntoView' in form.element) {
      requestAnimationFrame(() => form.element.scrollIntoView({ block: 'nearest' }));
    }
    this.emit('toolactivated');
    const autosubmit = form.setting.directive.toolautosubmit() && !form.agentValues.owed.length;
    this.readiness = await settle(form, this.call, { autosubmit, isOver });
    return Boolean(this.readiness?.maySubmit);
  }

  submit(): void {
    this.watch.autosubmit();
  }

  waitForUser(): void {
    offerFocus(this.readiness?.focus ?? this.form.element);
    this.setWaiting(true);
  }

  async fail(error: unknown): Promise<never> {
    const { code, message, ...details } = await this.filling.restoreAfter(
      this.call.toFailure(error),
    );
    this.form.agentValues.mark(true);
    const remarks = this.review.moment(details.restored).tell();
    throw this.call.failure(code, message, { ...details, ...remarks });
  }

  answerEarly(outcome: Promise<unknown>): unknown {
    const { call, waitMs } = this;
    const id = newCallId();
    const meanwhile = (): unknown =>
      this.activation.phase === 'waiting'
        ? this.awaitingUser(id)
        : { ok: true, status: 'handed_over', message: NOT_CONFIRMED, id };
    this.late = { id, outcome: outcome.catch(call.toFailure), waitMs, waiters: 0, meanwhile };
    keepOutcome(this.late, this.form.setting.injector);
    return meanwhile();
  }

  submitted(): void {
    this.setWaiting(false);
    this.form.submitted();
  }

  cancelled(): void {
    this.emit('toolcancel');
  }

  ended(): void {
    this.setWaiting(false);
    this.listeners.stop();
    this.form.agentValues.show();
  }

  private awaitingUser(id: string): CallFailure {
    const { press, pageSincePress } = this.watch;
    const details = {
      id,
      pressed: press?.label,
      page: pageSincePress?.report(),
      ...this.review.moment().tell(),
    };
    return awaitingUser(details, this.readiness?.issues ?? [], this.call);
  }

  private interrupted(cause: Interruption): CallFailure {
    const { form, call } = this;
    // The newer call takes over the values and their marks.
    if (cause !== 'newer') form.agentValues.mark(false);
    const { press, followsSave } = this.watch;
    const mayHaveSaved =
      tookFormAway(cause) && Boolean(press?.mayHaveSaved || (followsSave && cause !== 'reset'));
    if (mayHaveSaved && press) form.warn(MARK_SAVE_BUTTON);
    return interrupted(
      cause,
      { press, mayHaveSaved, page: this.watch.pageSincePress?.report() },
      call,
    );
  }

  private setWaiting(waiting: boolean): void {
    if (waiting !== this.isWaiting)
      sendCallNews({ type: 'waiting', toolName: this.toolName, waiting });
    this.isWaiting = waiting;
  }

  private emit(type: 'toolactivated' | 'toolcancel'): void {
    const { view, setting } = this.form;
    this.call.emit(type);
    view.inZone(() => setting.directive[type].emit({ type, toolName: this.toolName }));
  }
}
