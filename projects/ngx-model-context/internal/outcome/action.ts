import type { HandlerCall } from 'ngx-model-context/internal';
import { Clock, sendCallNews } from 'ngx-model-context/internal/util';
import {
  type ActionState,
  type ActionEvent,
  type Interruption,
  reduce,
  initialState,
} from './action-state';
import { keepOutcome, type LateCall, newCallId } from './late-outcomes';
import { answerFor, type Details } from './answer';

/** The form or the button that an `Action` is for. */
export interface Actor {
  readonly toolName: string;
  /** How long the user has before the agent is told to ask again. */
  readonly waitMs: number;
  /** The action has come to another phase. At `over` this runs before `details`. */
  entered?(state: ActionState): void;
  details(state: ActionState): Details;
}

/** Runs one submit or press: it feeds the reducer, keeps the user's time, and answers. */
export class Action {
  state: ActionState;
  /** What the call resolves to. That may be ahead of the outcome. */
  readonly answer: Promise<unknown>;
  private readonly clock: Clock;
  private tell!: (answer: unknown) => void;
  private told: unknown;
  private late: LateCall | undefined;
  private stopTimer: (() => void) | undefined;
  private isWaiting = false;

  constructor(
    kind: ActionState['kind'],
    private readonly call: HandlerCall,
    private readonly actor: Actor,
  ) {
    this.state = initialState(kind);
    this.clock = call.injector.get(Clock);
    this.answer = new Promise(
      (resolve) => (this.tell = (answer) => resolve((this.told ??= answer))),
    );
  }

  /** Whether an agent is waiting for the outcome right now. */
  get isAwaited(): boolean {
    return !this.late || this.late.waiters > 0;
  }

  dispatch(event: ActionEvent): void {
    const before = this.state;
    const state = (this.state = reduce(before, event));
    if (state.phase !== before.phase) this.entered(state);
    else if (state.interim !== before.interim) {
      this.setWaiting(Boolean(state.interim?.isQuestion));
      if (state.interim?.isQuestion) this.late?.askedAgain();
    }
    if (this.state.isAnsweredEarly && !this.late && this.told === undefined) {
      const isCutOff = this.state.phase !== 'waiting' && !this.state.interim?.isQuestion;
      this.late = this.keep(isCutOff);
      this.tell(this.late.meanwhile());
    }
  }

  interrupt(cause: Interruption): void {
    this.dispatch({ type: 'interrupted', cause, at: this.clock.now() });
  }

  /** The agent has stopped listening. This gives what the call's record should say. */
  abort(): unknown {
    this.interrupt('agent');
    // The outcome was known, and the call was only waiting for the page.
    if (this.state.evidence && !this.late && !(this.told instanceof Promise)) {
      this.late = this.keep(true);
      this.late.end(this.told);
    }
    return this.told;
  }

  private entered(state: ActionState): void {
    const { phase } = state;
    const { actor } = this;
    this.setWaiting(phase === 'waiting' || (phase === 'attempting' && this.isWaiting));
    actor.entered?.(state);

    if (phase === 'waiting') {
      const timeUp = (): void => this.dispatch({ type: 'timeUp' });
      if (actor.waitMs <= 0) timeUp();
      else this.stopTimer ??= this.clock.after(actor.waitMs, timeUp);
    } else if (phase === 'over') {
      this.stopTimer?.();
      this.end(state);
    }
  }

  private setWaiting(waiting: boolean): void {
    if (waiting !== this.isWaiting)
      sendCallNews({ type: 'waiting', toolName: this.actor.toolName, waiting });
    this.isWaiting = waiting;
  }

  /** Interceptors get a throw as a throw. `toFailure` also reports an error that the agent is not shown. */
  private end(state: ActionState): void {
    const { call, late } = this;
    try {
      const result = answerFor(state, this.actor.details(state), call);
      const thrown = state.evidence?.thrown;
      if (thrown && !thrown.isHandled) call.toFailure(thrown.error);
      this.tell(result);
      late?.end(result);
    } catch (error) {
      if (late) late.end(call.toFailure(error));
      else this.tell(Promise.reject(error));
    }
  }

  /** A call that is cut off has acted, and the agent does not know what came of that. */
  private keep(isCutOff: boolean): LateCall {
    const { actor, call } = this;
    const id = newCallId();
    const meanwhile = (): unknown => {
      const details = this.state.phase === 'waiting' ? actor.details(this.state) : {};
      return answerFor(this.state, { ...details, id }, call);
    };
    const fingerprint = isCutOff ? call.fingerprint() : undefined;
    return keepOutcome({ id, waitMs: actor.waitMs, meanwhile, fingerprint }, call.injector);
  }
}
