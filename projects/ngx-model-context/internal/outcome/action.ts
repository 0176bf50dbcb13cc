import type { HandlerCall } from 'ngx-model-context/internal';
import { Clock, sendCallNews } from 'ngx-model-context/internal/util';
import { type Course, type CourseEvent, type Interruption, reduce, startCourse } from './course';
import { keepOutcome, type LateCall, newCallId } from './late-outcomes';
import { type Details, verdict } from './verdict';

/** The form or the button whose course an `Action` keeps. */
export interface Actor {
  readonly toolName: string;
  /** How long the user has before the agent is told to ask again. */
  readonly waitMs: number;
  /** The course has come to another phase. At `over` this runs before `details`. */
  entered?(course: Course): void;
  details(course: Course): Details;
}

/** Runs one course: it feeds the reducer, keeps the user's time, and answers. */
export class Action {
  course: Course;
  /** What the call resolves to. That may be ahead of the outcome. */
  readonly answer: Promise<unknown>;
  private readonly clock: Clock;
  private tell!: (answer: unknown) => void;
  private told: unknown;
  private late: LateCall | undefined;
  private stopTimer: (() => void) | undefined;
  private isWaiting = false;

  constructor(
    kind: Course['kind'],
    private readonly call: HandlerCall,
    private readonly actor: Actor,
  ) {
    this.course = startCourse(kind);
    this.clock = call.injector.get(Clock);
    this.answer = new Promise(
      (resolve) => (this.tell = (answer) => resolve((this.told ??= answer))),
    );
  }

  /** Whether an agent is waiting for the outcome right now. */
  get isAwaited(): boolean {
    return !this.late || this.late.waiters > 0;
  }

  dispatch(event: CourseEvent): void {
    const before = this.course;
    const course = (this.course = reduce(before, event));
    if (course.phase !== before.phase) this.entered(course);
    else if (course.question) this.setWaiting(true);
    if (this.course.isAnsweredEarly && !this.late && this.told === undefined) this.answerEarly();
  }

  interrupt(cause: Interruption): void {
    this.dispatch({ type: 'interrupted', cause, at: this.clock.now() });
  }

  /** The agent has stopped listening. This gives what the call's record should say. */
  abort(): unknown {
    this.interrupt('agent');
    return this.told;
  }

  private entered(course: Course): void {
    const { phase } = course;
    const { actor } = this;
    this.setWaiting(phase === 'waiting' || (phase === 'attempting' && this.isWaiting));
    actor.entered?.(course);

    if (phase === 'waiting') {
      const timeUp = (): void => this.dispatch({ type: 'timeUp' });
      if (actor.waitMs <= 0) timeUp();
      else this.stopTimer ??= this.clock.after(actor.waitMs, timeUp);
    } else if (phase === 'over') {
      this.stopTimer?.();
      this.end(course);
    }
  }

  private setWaiting(waiting: boolean): void {
    if (waiting !== this.isWaiting)
      sendCallNews({ type: 'waiting', toolName: this.actor.toolName, waiting });
    this.isWaiting = waiting;
  }

  /** Interceptors get a throw as a throw. `toFailure` also reports an error that the agent is not shown. */
  private end(course: Course): void {
    const { call, late } = this;
    try {
      const result = verdict(course, this.actor.details(course), call);
      if (course.evidence?.thrown) call.toFailure(course.evidence.thrown.error);
      this.tell(result);
      late?.end(result);
    } catch (error) {
      if (late) late.end(call.toFailure(error));
      else this.tell(Promise.reject(error));
    }
  }

  private answerEarly(): void {
    const { actor, call } = this;
    const id = newCallId();
    const meanwhile = (): unknown => {
      const details = this.course.phase === 'waiting' ? actor.details(this.course) : {};
      return verdict(this.course, { ...details, id }, call);
    };
    this.late = keepOutcome({ id, waitMs: actor.waitMs, meanwhile }, call.injector);
    this.tell(meanwhile());
  }
}
