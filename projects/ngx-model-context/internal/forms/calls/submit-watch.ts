import type { HandlerCall } from 'ngx-model-context/internal';
import { allowUse, press, questionOn, submitDirectly } from 'ngx-model-context/internal/act';
import {
  type Action,
  type ActionEvent,
  CallRecord,
  takesAttempts,
} from 'ngx-model-context/internal/outcome';
import { labelOf } from 'ngx-model-context/internal/see';
import { PageWatch, shortLabel } from 'ngx-model-context/internal/see/reading';
import { elementsOf, Listeners } from 'ngx-model-context/internal/util';
import type { CalledForm } from './called-form';
import { allSlots } from '../survey/slot';
import type { Snapshot } from './snapshot';
import { type Attempt, watchGoing } from './outcome';
import { offerResponse, relaySubmit } from './relay-submit';
import { isClearedToSave } from './save-gate';

type Submitter = (ActionEvent & { type: 'attempted' })['by'];

const SAVED_EARLY = 'The user submitted the form while it was being filled. Check what was saved.';

/** Turns the page's clicks and submits into the events of a call's action. */
export class SubmitWatch {
  /** The latest one. */
  attempt: Attempt | undefined;
  /** What the page has shown since a button was pressed that may have saved. */
  pageSincePress: PageWatch | undefined;
  private beforeAction: Snapshot | undefined;
  /** Whether the save button's own handler took the click, asked once that is over. */
  private tookClick: (() => boolean) | undefined;
  private stopTimer: (() => void) | undefined;
  private isAutosubmit = false;
  private readonly listeners: Listeners;

  constructor(
    private readonly form: CalledForm,
    private readonly call: HandlerCall,
    private readonly action: Action,
    private readonly snapshot: () => Snapshot,
  ) {
    const { element, view } = form;
    const listeners = (this.listeners = new Listeners(view.zone));
    listeners.on(element.getRootNode(), ['submit'], (event) => {
      const isOurCopy = Object.hasOwn(event, 'agentInvoked');
      if (!isOurCopy && form.buttons.isSubmittedBy(event.target))
        view.inZone(() => this.onSubmit(event as SubmitEvent));
    });
    listeners.on(element.ownerDocument, ['click'], (event) => this.onClick(event));
    // After the app's own listeners, which may prevent it.
    const onReset = (event: Event): unknown => event.defaultPrevented || this.onReset();
    listeners.on(element, ['reset'], onReset, { capture: false });
    listeners.add(
      view.model.watch({
        reset: () => this.onReset(),
        maySubmit: () => {
          if (takesAttempts(action.state)) this.beforeAction = snapshot();
        },
        submitChanged: () => this.noticeSubmit(),
        respond: (value) => this.respond(value),
      }),
    );
  }

  /** Presses the save button, since some apps save from its click, or else submits directly. */
  async autosubmit(signal: { readonly aborted: boolean }): Promise<void> {
    const { element, buttons } = this.form;
    const save = buttons.save()?.element;
    if (save && questionOn(save)) {
      await allowUse(this.call, save);
      if (signal.aborted) return;
    }
    this.isAutosubmit = true;
    // The save may begin at `mousedown`.
    if (save && this.open('save')) press(save);
    else submitDirectly(element);
    this.isAutosubmit = false;
    this.endAttempt();
  }

  /** The app may submit by itself, from any button. */
  noticeSubmit(): void {
    const { beforeAction, action } = this;
    this.beforeAction = undefined;
    if (!this.form.view.model.isSubmitting()) return;
    const isNew = takesAttempts(action.state);
    if (isNew) this.begin('app', beforeAction);
    action.dispatch({ type: 'actedOn' });
    if (isNew) this.endAttempt();
  }

  private respond(result: unknown): void {
    this.noticeSubmit();
    const { attempt } = this;
    if (!attempt) return;
    attempt.response = Promise.resolve(result);
    // It is awaited later, and not at all if the action fails.
    attempt.response.catch(() => undefined);
    this.action.dispatch({ type: 'actedOn' });
  }

  stop(): void {
    this.listeners.stop();
    this.pageSincePress?.stop();
  }

  private onClick(click: Event): void {
    const { form, action, call } = this;
    const { buttons, view } = form;
    const path = elementsOf(click);
    const save = buttons.savePressedIn(path);
    if (!save) {
      const button = buttons.otherPressedIn(path);
      // With no known save button, any but a reset button may have been the one that saves.
      const mayHaveSaved = Boolean(button && !buttons.save() && !button.matches('[type=reset]'));
      if (mayHaveSaved && takesAttempts(action.state))
        this.pageSincePress ??= new PageWatch(form.element);
      return action.dispatch({
        type: 'clicked',
        button: button && { label: nameOf(button), mayHaveSaved },
      });
    }
    if (action.state.phase === 'filling' && click.isTrusted && !view.isInvalid()) {
      return action.dispatch({
        type: 'failed',
        failure: call.failure('outcome_unknown', SAVED_EARLY),
      });
    }

    if (!this.open('save')) return;
    offerResponse(click, action.isAwaited, (result) => this.respond(result));
    // With no submit event to come, it is the button's own handler that saves.
    this.tookClick = () => !buttons.submits(save) || click.defaultPrevented;
  }

  private onSubmit(event: SubmitEvent): void {
    const { form, action, isAutosubmit } = this;
    // The button's click handler may have reset a Signal Form, which has no event for that.
    if (form.view.model.isUntouched()) this.onReset();
    const { submitter } = event;
    const isOther = submitter && !form.buttons.save()?.element.contains(submitter);
    if (!this.open(isOther ? { label: nameOf(submitter) } : 'save')) return;

    relaySubmit(event, form, {
      isAutosubmit,
      isAwaited: action.isAwaited,
      respond: (result) => this.respond(result),
      heard: () => action.dispatch({ type: 'heard' }),
      actedOn: (running) => {
        this.attempt!.action ??= running;
        action.dispatch({ type: 'actedOn' });
      },
      handled: () => this.endAttempt(),
    });
  }

  private onReset(): void {
    // A choice of mode may reset the rest of the form, and the fill then goes on as a person would.
    if (this.form.input.isEntering)
      return this.form.view.model.root.touch({ dirty: true, touched: false });
    this.form.input.endGesture();
    this.noticeSubmit();
    this.action.interrupt('reset');
  }

  /** Whether the call still takes the attempt that a click or a submit event belongs to. */
  private open(by: Submitter): boolean {
    const { action, attempt } = this;
    const { view } = this.form;
    if (action.state.phase === 'attempting') {
      // The button's click handler may have changed the form.
      if (!action.state.attempt!.isTaken && this.isChanged(attempt!.atStart))
        attempt!.atStart = this.snapshot();
      this.dispatchAttempt(by);
      return true;
    }
    if (!takesAttempts(action.state)) return false;
    view.inZone(() => view.model.commit());
    this.begin(by);
    return true;
  }

  private isChanged({ root, time, isValid }: Snapshot): boolean {
    const { journal, view } = this.form;
    const differs = allSlots(root).some((slot) => journal.differsFrom(slot, time));
    return differs || isValid === view.isInvalid();
  }

  private begin(by: Submitter, atStart = this.snapshot()): void {
    const { element, view } = this.form;
    this.attempt = {
      atStart,
      record: new CallRecord(this.call, { element, isSubmit: true }),
      hasGone: watchGoing(this.form),
    };
    this.tookClick = undefined;
    // Nothing else tells that a real click's listeners have all run, and no submit event followed.
    if (!this.isAutosubmit) this.stopTimer = view.clock.after(0, () => this.endAttempt());
    this.dispatchAttempt(by);
  }

  private dispatchAttempt(by: Submitter): void {
    const isValid = this.attempt!.atStart.isValid || isClearedToSave(this.form);
    this.action.dispatch({ type: 'attempted', isValid, by, at: this.form.view.clock.now() });
  }

  /** The app's handlers have all had their turn. */
  private endAttempt(): void {
    const { action, attempt, call } = this;
    const { view } = this.form;
    const isOpen = (): boolean => action.state.phase === 'attempting' && this.attempt === attempt;
    this.stopTimer?.();
    if (!isOpen()) return;
    if (this.tookClick?.()) action.dispatch({ type: 'heard' });
    void view.zone.runOutsideAngular(async () => {
      await undefined;
      // Only a render shows that a handler has closed or reset the form.
      if (isOpen() && !action.state.attempt!.isTaken) await view.update(call, 'reported');
      if (!isOpen()) return;
      if (attempt!.record.hasBegun) action.dispatch({ type: 'actedOn' });
      if (!action.state.attempt!.isTaken) attempt!.record.stop();
      action.dispatch({ type: 'handled' });
    });
  }
}

function nameOf(button: Element): string {
  return shortLabel(labelOf(button)) || '(no label)';
}
