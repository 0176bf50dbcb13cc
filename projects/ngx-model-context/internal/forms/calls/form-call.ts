import type { HandlerCall } from 'ngx-model-context/internal';
import { isAgentActing, offerFocus, scrollIntoView } from 'ngx-model-context/internal/act';
import {
  Action,
  type Actor,
  finishAction,
  type ActionState,
  type Details,
  type Interruption,
  tookFormAway,
  CallRecord,
  wasTurnedDown,
} from 'ngx-model-context/internal/outcome';
import { redact } from 'ngx-model-context/internal/see/reading';
import { Listeners } from 'ngx-model-context/internal/util';
import { Plan } from '../plan/plan';
import type { CalledForm } from './called-form';
import { FormFill } from './fill-form';
import { snapshotOf } from './snapshot';
import { ownOutcomeOf } from './outcome';
import { overwrittenInput } from './overwritten';
import { awaitReadiness, commit, type Readiness, lacksResentValues } from './readiness';
import { watchRecord } from './record-watch';
import { noteSaveButton } from './save-gate';
import { SubmitWatch } from './submit-watch';
import { restoreUsersEntries } from './take-back';

const RESTORING_CODES = ['invalid_input', 'invalid_form', 'not_writable'];

/** One agent's call on a form: it does on the page what its action's state says is due. */
export class FormCall implements Actor {
  readonly action: Action;
  readonly toolName: string;
  readonly waitMs: number;
  readonly fill: FormFill;
  private readonly watch: SubmitWatch;
  private readonly listeners: Listeners;
  private readiness: Readiness | undefined;
  /** Tells the journal that this call's submit did not save. */
  private noteRefusal: (() => void) | undefined;
  private restored: string[] = [];
  /** Whether the fill is over, and so is the work that it began. */
  private isRested = false;

  constructor(
    private readonly form: CalledForm,
    private readonly call: HandlerCall,
  ) {
    const { setting, view } = form;
    const wait = setting.directive.toolWait();
    this.toolName = setting.directive.toolname()!;
    this.waitMs = Number.isNaN(wait) ? view.clock.deadlines.user : wait;
    this.action = new Action('submit', call, this);
    this.fill = new FormFill(form, call, 'review');
    noteSaveButton(form);
    this.listeners = new Listeners(view.zone);
    this.listeners.add(() => this.fill.end());
    this.listeners.on(call.signal, ['abort'], () => this.action.abort());
    this.watch = new SubmitWatch(form, call, this.action, () => snapshotOf(form, this.fill.times));
    this.listeners.add(() => this.watch.stop());
  }

  async run(plan: Plan): Promise<void> {
    const { form, call, action } = this;
    const during = (phase: ActionState['phase']): { aborted: boolean } => ({
      get aborted() {
        return action.state.phase !== phase;
      },
    });
    try {
      const { rested } = await this.enter(plan, during('filling'));
      if (action.state.phase !== 'filling') return;
      this.fill.noteFilled();
      action.dispatch({ type: 'filled' });
      this.show();

      const lacksValues = lacksResentValues(form, plan.input);
      const autosubmit = form.setting.directive.toolautosubmit() && !lacksValues;
      const signal = during('checking');
      const checkingSince = form.view.isPending() ? form.view.clock.now() : undefined;
      // A debounce may stand between a control and the model that the app saves.
      if (autosubmit && rested) {
        await rested;
        if (!signal.aborted) await this.refill(plan, signal);
      }
      this.readiness = await awaitReadiness(form, call, { autosubmit, signal, checkingSince });
      if (this.readiness?.maySubmit && !signal.aborted) await this.watch.autosubmit(signal);
      action.dispatch({ type: 'ready' });
    } catch (error) {
      action.dispatch({ type: 'failed', failure: call.toFailure(error) });
    }
  }

  /** Calls it off, unless a submit has begun. */
  interrupt(cause: Interruption): void {
    if (tookFormAway(cause)) this.watch.noticeSubmit();
    const isOwnDoing = tookFormAway(cause) && isAgentActing() && !this.action.state.pressed;
    const { phase } = this.action.state;
    this.action.interrupt(isOwnDoing && phase === 'waiting' ? 'otherCall' : cause);
    // A submit that the agent has given up on must not hear the next call's.
    if (cause === 'newer') this.listeners.stop();
  }

  entered(state: ActionState): void {
    const { form, call, action } = this;
    if (state.phase === 'waiting') offerFocus(this.readiness?.focus ?? form.element);
    else if (state.phase === 'over') this.end(state);
    else if (state.phase === 'taken') {
      const attempt = this.watch.attempt!;
      form.input.endGesture();
      form.marks.show('submitted');
      this.noteRefusal = form.journal.submitting(attempt.atStart.time);
      const running = form.view.zone.runOutsideAngular(() =>
        ownOutcomeOf(attempt, form, action, call),
      );
      void finishAction(action, attempt.record, running, {
        hasGone: attempt.hasGone,
        redact: (told) => redact(told, attempt.atStart.secrets),
      });
    }
  }

  details({ evidence, interruption, phase }: ActionState): Details {
    const { form, watch, restored } = this;
    const { attempt } = watch;
    const snapshot = evidence
      ? attempt!.atStart
      : interruption
        ? undefined
        : snapshotOf(form, this.fill.times);
    if (snapshot) form.journal.heard(snapshot.time);
    const page = evidence || this.call.isExposed ? undefined : watch.pageSincePress?.report();
    return {
      changes: snapshot?.changes,
      page: redact(page, snapshot?.secrets ?? []),
      issues:
        phase === 'waiting' && this.readiness?.issues.length ? this.readiness.issues : undefined,
      restored: restored.length ? restored : undefined,
    };
  }

  /** `rested` is there if the app has begun something, and resolves once that has ended. */
  private async enter(
    plan: Plan,
    signal: { aborted: boolean },
  ): Promise<{ rested?: Promise<void> }> {
    const { form, call } = this;
    form.whileUnsaved.stop();
    this.watchRecord();

    const record = new CallRecord(call);
    this.listeners.add(() => record.stop());
    await this.fill.enter(plan, { signal, record });
    if (!signal.aborted) await commit(form, call);

    const rest = (): void => {
      record.stop();
      this.isRested = true;
    };
    if (record.hasBegun || record.hasTimers) return { rested: record.settled().then(rest) };
    rest();
    return {};
  }

  /** Enters once more what the app's late answer to one value has done away with in other fields. */
  private async refill({ input }: Plan, signal: { aborted: boolean }): Promise<void> {
    const { form, call } = this;
    const { times } = this.fill;
    const { view, journal, marks } = form;
    await view.update(call, 'reported');
    const lost = overwrittenInput(view.root, input, journal, { ...times, filled: times.filled! });
    if (!lost) return;
    const plan = await call.fitting((fit) => new Plan(view.root, lost, fit));
    if (signal.aborted) return;
    this.isRested = false;
    const { rested } = await this.enter(plan, signal);
    if (signal.aborted) return;
    // They stand in for the fill's own writes, so they are no change since the fill.
    journal.backdate(times.filled!);
    marks.show('filled');
    await rested;
  }

  /** It outlives the call, as the agent's values may. */
  private watchRecord(): void {
    const { form, call } = this;
    watchRecord(form, call, {
      isFilling: () => !this.isRested && form.isInCall,
      left: () => {
        this.interrupt('navigated');
        if (!form.isInCall) form.forget();
      },
    });
  }

  private show(): void {
    const { element, marks } = this.form;
    marks.show('filled');
    // Within the frame, since it forces a layout.
    requestAnimationFrame(() => scrollIntoView(element));
    this.fill.emit('toolactivated');
  }

  private end(state: ActionState): void {
    const { form } = this;
    const { failure, interruption } = state;
    const isLatest = this.listeners.isOn;
    this.listeners.stop();

    if (interruption) {
      const { cause, mayHaveSaved } = interruption;
      const isQuiet = tookFormAway(cause) || cause === 'otherCall';
      if (mayHaveSaved && state.pressed) form.warnOfSaveButton();
      // The newer call takes over the values and their marks.
      if (cause !== 'newer') {
        if (!mayHaveSaved && cause !== 'reset')
          this.restored = restoreUsersEntries(form, { isQuiet });
        if (isQuiet) form.forget();
        else form.marks.show('cancelled');
      }
      this.fill.emit('toolcancel');
    } else if (failure?.code === 'outcome_unknown') form.saved(form.journal.mark());
    else if (failure) {
      if (RESTORING_CODES.includes(failure.code)) {
        this.restored = restoreUsersEntries(form, { call: this.fill.times.start });
      }
      form.marks.show('left');
    } else this.settle(state, isLatest);
    if (isLatest && form.whileUnsaved.isOn) watchLeftValues(form);
  }

  /** The submit has come to its end. A newer call may have the form by now. */
  private settle(state: ActionState, isLatest: boolean): void {
    const { form } = this;
    const { journal } = form;
    const { time } = this.watch.attempt!.atStart;
    const refusal = state.formWent ? undefined : wasTurnedDown(state.evidence);
    if (!refusal) return isLatest ? form.saved(time) : journal.saved(time);
    this.noteRefusal?.();
    for (const edit of journal.agentEdits()) {
      if (refusal === 'request' && edit.time < time) journal.setNeedsResending(edit, true);
    }
    if (isLatest) form.marks.show('cancelled');
  }
}

/** With no call under way, a reset or the app's own submit settles what agents left in the form. */
function watchLeftValues(form: CalledForm): void {
  const { model } = form.view;
  form.whileUnsaved.add(
    model.watch({
      reset: () => form.forget(),
      submitChanged: () => model.isSubmitting() && form.saved(form.journal.mark()),
    }),
  );
}
