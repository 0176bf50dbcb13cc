const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** One press of the save button, or one submit event. */
export interface AttemptedSubmit {
  /** Resolves to false if the form held it back. */
  readonly isTaken: Promise<boolean>;
  answer(): Promise<unknown>;
}

/** What a call does to its form. `Activation` decides when. */
export interface CallSteps {
  /** It may throw a failure. */
  fill(isOver: () => boolean): Promise<void>;
  /** Resolves to whether to submit without the user. It may throw a failure. */
  settle(isOver: () => boolean): Promise<boolean>;
  /** Presses the save button. The page then reports the attempt, as it does the user's. */
  submit(): void;
  waitForUser(): void;
  /** Tidies up after `fill` or `settle` threw, and rejects with what the agent gets. */
  fail(error: unknown): Promise<unknown>;
  /** Keeps the outcome for `get_outcome`, and gives what to answer meanwhile. */
  answerEarly(outcome: Promise<unknown>): unknown;
  submitted(): void;
  cancelled(): void;
  ended(): void;
}

export type Phase =
  'filling' | 'settling' | 'waiting' | 'attempting' | 'submitting' | 'failing' | 'over';

/**
 * The course of one call: filling, settling, waiting, attempting, submitting, over. An attempt that
 * is held back returns to waiting. The agent may have its answer before the call is over: when the
 * user takes too long, or when it aborts after the submit.
 */
export class Activation {
  phase: Phase = 'filling';
  /** Whether the agent has had its answer. */
  isAnswered = false;
  readonly answer: Promise<unknown>;
  private readonly outcome: Promise<unknown>;
  private resolveAnswer!: (result: unknown) => void;
  private resolveOutcome!: (result: unknown) => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** What happened during an attempt, and counts only if that is held back. */
  private postponed: (() => void)[] = [];

  constructor(
    private readonly steps: CallSteps,
    private readonly waitMs: number,
  ) {
    this.answer = new Promise((resolve) => (this.resolveAnswer = resolve));
    this.outcome = new Promise((resolve) => (this.resolveOutcome = resolve));
    const answer = (): void => this.tell(this.outcome);
    this.outcome.then(answer, answer);
  }

  /** Whether a newer call must wait. A submit that no agent waits for might hang for ever. */
  get isBusy(): boolean {
    if (this.phase === 'submitting') return !this.isAnswered;
    return this.phase !== 'waiting' && this.phase !== 'over';
  }

  get takesAttempts(): boolean {
    return this.phase === 'settling' || this.phase === 'waiting';
  }

  async start(): Promise<void> {
    const hasLeft = (phase: Phase) => (): boolean => this.phase !== phase;
    try {
      await this.steps.fill(hasLeft('filling'));
      if (this.phase !== 'filling') return;
      this.phase = 'settling';
      const maySubmit = await this.steps.settle(hasLeft('settling'));
      if (maySubmit && this.phase === 'settling') this.steps.submit();
      if (this.phase === 'settling') this.wait();
    } catch (error) {
      if (this.phase !== 'filling' && this.phase !== 'settling') return;
      this.phase = 'failing';
      this.endWith(this.steps.fail(error));
    }
  }

  async attempted(attempt: AttemptedSubmit): Promise<void> {
    this.phase = 'attempting';
    const isTaken = await attempt.isTaken;
    const postponed = this.postponed.splice(0);
    if (isTaken) {
      this.phase = 'submitting';
      this.steps.submitted();
      this.endWith(attempt.answer());
    } else {
      this.wait();
      for (const act of postponed) act();
    }
  }

  /** Ends the call with this answer, unless it is too late for that. */
  cancel(answer: () => unknown): void {
    if (this.phase === 'attempting') this.postponed.push(() => this.cancel(answer));
    if (this.phase !== 'filling' && !this.takesAttempts) return;
    this.end(answer());
    this.steps.cancelled();
  }

  /** The agent has stopped listening. After a submit, this gives what the timeline should say. */
  abort(answer: () => unknown): unknown {
    if (this.isAnswered) return undefined;
    const isTooLate = this.phase === 'attempting' || this.phase === 'submitting';
    this.cancel(answer);
    return isTooLate ? this.answerEarly() : undefined;
  }

  private wait(): void {
    this.phase = 'waiting';
    this.steps.waitForUser();
    if (this.waitMs <= 0) this.timeUp();
    else if (this.waitMs <= MAX_TIMEOUT_MS)
      this.timer ??= setTimeout(() => this.timeUp(), this.waitMs);
  }

  private timeUp(): void {
    if (this.phase === 'attempting') this.postponed.push(() => this.timeUp());
    if (this.phase === 'waiting' && !this.isAnswered) this.answerEarly();
  }

  private answerEarly(): unknown {
    const answer = this.steps.answerEarly(this.outcome);
    this.tell(answer);
    return answer;
  }

  private tell(answer: unknown): void {
    this.isAnswered = true;
    this.resolveAnswer(answer);
  }

  private endWith(result: Promise<unknown>): void {
    const end = (): void => this.end(result);
    result.then(end, end);
  }

  private end(result: unknown): void {
    this.phase = 'over';
    clearTimeout(this.timer);
    this.steps.ended();
    this.resolveOutcome(result);
  }
}
