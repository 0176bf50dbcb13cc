import type { HandlerCall } from 'ngx-model-context/internal';
import { PageWatch } from 'ngx-model-context/internal/page';
import { Listeners } from '../listeners';
import type { ServedForm } from '../served-form';
import type { Activation } from './activation';
import { Attempt } from './attempt';
import { type Press, pressedLabel, pressOf } from './presses';
import { offerResponse, relaySubmit } from './relay-submit';
import type { Moment, Review } from './review';

/** How long after a press of the save button the form's leaving may still be that press's doing. */
const SAVE_ECHO_MS = 1000;

/** The call that a `SubmitWatch` reports to. */
export interface WatchedCall {
  readonly activation: Activation;
  readonly review: Review;
  isAwaited(): boolean;
  reset(): void;
}

/** Turns the page's clicks and submits into a call's attempts. */
export class SubmitWatch {
  /** The last button that the user pressed, unless that was the save button. */
  press: Press | undefined;
  /** What the page has shown since a button was pressed that may have saved. */
  pageSincePress: PageWatch | undefined;
  /** Whether the user pressed the save button while the form was being filled. */
  wasSavedEarly = false;
  private attempt: Attempt | undefined;
  private savedAt: number | undefined;
  private beforeAction: Moment | undefined;
  private isAutosubmit = false;
  private readonly listeners = new Listeners();

  constructor(
    private readonly form: ServedForm,
    private readonly call: HandlerCall,
    private readonly watched: WatchedCall,
  ) {
    const { element, view } = form;
    const { listeners } = this;
    listeners.on(element.getRootNode(), ['submit'], (event) => {
      const isOurCopy = Object.hasOwn(event, 'agentInvoked');
      if (event.target === element && !isOurCopy)
        view.inZone(() => this.onSubmit(event as SubmitEvent));
    });
    listeners.on(element.ownerDocument, ['click'], (event) => this.onClick(event));
    // After the app's own listeners, which may prevent it.
    listeners.on(element, ['reset'], (event) => event.defaultPrevented || this.onReset(), {
      capture: false,
    });
    listeners.add(
      view.model.watch({
        reset: () => this.onReset(),
        maySubmit: () => {
          if (watched.activation.takesAttempts) this.beforeAction = watched.review.moment();
        },
        submitChanged: () => this.noticeSubmit(),
        respond: (value) => {
          this.noticeSubmit();
          this.attempt?.respond(value);
        },
      }),
    );
  }

  /** Whether a handler may have saved just now, though nothing showed it. */
  get followsSave(): boolean {
    return this.savedAt !== undefined && Date.now() - this.savedAt < SAVE_ECHO_MS;
  }

  /** Presses the save button, since some apps save from its click, or else submits directly. */
  autosubmit(): void {
    const { element, buttons } = this.form;
    const save = buttons.save()?.element;
    this.isAutosubmit = true;
    if (save) save.click();
    else HTMLFormElement.prototype.requestSubmit.call(element);
    this.isAutosubmit = false;
    this.attempt?.conclude();
  }

  /** The form was reset or has left. During an attempt, that is a handler's doing. */
  formWent(): void {
    this.noticeSubmit();
    if (this.attempt?.isUndecided) this.attempt.take();
  }

  stop(): void {
    this.listeners.stop();
    this.pageSincePress?.stop();
  }

  private onClick(click: Event): void {
    const { form } = this;
    const press = pressOf(click, form);
    if (this.watched.activation.phase === 'filling') {
      this.wasSavedEarly ||= press === 'save' && click.isTrusted && !form.view.model.isInvalid();
      return;
    }
    this.savedAt = undefined;
    if (press !== 'save') {
      this.press = press ?? this.press;
      if (press?.mayHaveSaved && !this.call.isExposed)
        this.pageSincePress ??= new PageWatch(form.element);
      return;
    }

    const attempt = this.open();
    if (!attempt) return;
    this.press = attempt.pressed = undefined;
    this.savedAt = Date.now();
    offerResponse(click, this.watched.isAwaited(), (result) => attempt.respond(result));
    // With no submit event to come, it is the button's own handler that saves.
    const submits = form.buttons.submits(form.buttons.save()!.element);
    attempt.tookClick = () => !submits || click.defaultPrevented;
  }

  private onSubmit(event: SubmitEvent): void {
    const { form, isAutosubmit } = this;
    // The button's click handler may have reset a Signal Form, which has no event for that.
    if (form.view.model.isUntouched()) this.onReset();
    const followsClick = this.attempt?.isUndecided;
    const attempt = this.open();
    if (!attempt) return;
    if (followsClick) attempt.submitting(() => this.watched.review.moment());
    const { submitter } = event;
    const isOther = submitter && !form.buttons.save()?.element.contains(submitter);
    attempt.pressed = isOther ? pressedLabel(submitter, form) : undefined;
    relaySubmit(event, form, attempt, { isAwaited: this.watched.isAwaited(), isAutosubmit });
  }

  private onReset(): void {
    this.formWent();
    this.form.input.endGesture();
    if (this.attempt) this.attempt.wasReset = true;
    this.watched.reset();
  }

  /** The app may submit by itself, from any button. */
  private noticeSubmit(): void {
    const { beforeAction } = this;
    this.beforeAction = undefined;
    if (!this.form.view.model.isSubmitting()) return;
    if (this.attempt?.isUndecided) this.attempt.take();
    else if (this.watched.activation.takesAttempts) this.begin(beforeAction).take().conclude();
  }

  /** The attempt that a click or a submit event belongs to, if the call still takes one. */
  private open(): Attempt | undefined {
    if (this.attempt?.isUndecided) return this.attempt;
    if (!this.watched.activation.takesAttempts) return undefined;
    const { view } = this.form;
    view.inZone(() => view.model.commit());
    return this.begin();
  }

  private begin(moment?: Moment): Attempt {
    const { form, watched } = this;
    const atStart = moment ?? watched.review.moment();
    const attempt = (this.attempt = new Attempt(form, this.call, atStart));
    attempt.pressed = this.press?.label;
    form.view.outsideZone(() => void watched.activation.attempted(attempt));
    return attempt;
  }
}
