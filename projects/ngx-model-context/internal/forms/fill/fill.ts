import type { HandlerCall } from 'ngx-model-context/internal';
import { isSameValue } from '../journal/content';
import { changesSomething } from '../plan/check';
import { holds } from '../plan/holds';
import { Plan } from '../plan/plan';
import {
  type Obstacle,
  refusal,
  type Resize,
  type Step,
  toFailure,
  type Write,
} from '../plan/step';
import { allSlots, isWhollyOpen } from '../survey/slot';
import { type FillHooks, type FillTarget, watchUntil } from './fill-target';
import { Round, undoesUsersEdit } from './round';
import { SectionOpener } from './section-opener';
import { Writer } from './writer';

/** Two fields may each undo the other for ever. */
const MAX_REWRITES = 64;

/**
 * Writes a call's values in rounds. Each round writes what the form allows, and plans again: for
 * what was revealed, for choices gone stale, and for fields that the app has reset.
 */
export class Fill {
  private readonly writer: Writer;
  private readonly round: Round;
  /** The paths that any plan has had a step for, in rows to come too. */
  private readonly planned = new Set<string>();
  private opener: SectionOpener | undefined;
  private lastUndone = Infinity;
  private waitingSince: number | undefined;

  constructor(
    private readonly target: FillTarget,
    private readonly call: Pick<HandlerCall, 'fitting' | 'failure'>,
    private readonly hooks: FillHooks,
  ) {
    this.writer = new Writer(target, hooks);
    this.round = new Round(target, this.writer, hooks);
  }

  /**
   * It throws a failure if a value could not be written, and gives the paths of the fields that
   * appeared in sections and were not sent.
   */
  async run(plan: Plan): Promise<string[]> {
    try {
      return await this.playRounds(plan);
    } finally {
      await this.opener?.showUsersPlace();
    }
  }

  private async playRounds({ input, steps }: Plan): Promise<string[]> {
    const { target, call, writer, hooks } = this;
    for (let rewrites = 0; ;) {
      const { sections } = target;
      const opener = (this.opener ??= sections && new SectionOpener(sections, target, hooks, call));
      for (const { path } of steps) this.planned.add(path);
      const obstacles = this.standingObstacles(steps);
      const isFinal = ({ clearedBy, mayBeIn, path }: Obstacle): boolean =>
        clearedBy === 'nothing' && !(mayBeIn && opener?.mayFind(path));
      if (obstacles.some(isFinal)) throw this.fail(obstacles);

      const wanted = withRemovalsLast(this.dueSteps(steps), obstacles);
      const due = wanted.filter((step) => !sections?.over(elementFor(step)).length);
      const count = writer.progress;
      if (due.length) {
        this.waitingSince = undefined;
        const obstacle = await this.round.play(due);
        if (obstacle && !hooks.signal.aborted) throw this.fail([obstacle]);
      } else if (sections && (await this.round.sweep(wanted, sections))) {
        this.lastUndone = Infinity;
      } else if (
        await opener?.goOn(
          wanted.map(elementFor),
          obstacles.filter(({ mayBeIn }) => mayBeIn).map(({ path }) => path),
          this.planned,
        )
      ) {
        this.lastUndone = Infinity;
      } else if (!obstacles.length) return this.end(steps);
      else if (!(await this.awaitChange(obstacles)) && !hooks.signal.aborted)
        throw this.fail(obstacles);
      if (hooks.signal.aborted) return [];
      if (due.length && writer.progress <= count && ++rewrites > MAX_REWRITES) {
        throw this.fail(
          due.map(({ path }) => refusal(path, 'not_writable', 'conflicts with another value sent')),
        );
      }

      if (target.model.isSubmitting()) {
        const message = 'The form was submitted while it was being filled. Check the outcome.';
        throw call.failure('busy', message, { written: [...writer.written.keys()] });
      }
      this.takeBackLockedRows(due);
      steps = await call.fitting((fit) => new Plan(target.root, input, fit).steps);
      if (hooks.signal.aborted) return [];
    }
  }

  private async end(steps: readonly Step[]): Promise<string[]> {
    await this.writer.awaitInnerForms();
    this.noteAltered(steps);
    const left = [...(this.opener?.found ?? [])].filter((path) => !this.planned.has(path));
    if (!left.length) await this.opener?.end(this.hooks.saveButton());
    return left;
  }

  /**
   * What is still to be written, and what the app has undone. Sending a city and then a country
   * that clears it writes the city again. That goes on only while each round leaves less undone.
   */
  private dueSteps(steps: readonly Step[]): (Write | Resize)[] {
    const { written } = this.writer;
    const possible = this.possibleSteps(steps);
    const fresh = possible.filter(({ path }) => !written.has(path));
    if (fresh.length) {
      this.lastUndone = Infinity;
      return fresh;
    }

    const undone = possible.filter((step) => !this.isAsSent(step) && this.wasUndone(step));
    const isProgress = undone.length < this.lastUndone;
    this.lastUndone = undone.length;
    return isProgress ? undone : [];
  }

  private possibleSteps(steps: readonly Step[]): (Write | Resize)[] {
    return steps
      .filter((step) => step.do !== 'stop')
      .filter((step) => !step.isSample && !undoesUsersEdit(step, this.hooks));
  }

  /** Tells the journal which fields ended with another value than was sent, as when one is clamped. */
  private noteAltered(steps: readonly Step[]): void {
    const { journal } = this.hooks;
    const isAltered = (step: Write | Resize): boolean =>
      !(this.isAsSent(step) || isOnlyTrimmed(step)) ||
      ('typed' in step && step.typed !== undefined);
    for (const { slot } of this.possibleSteps(steps).filter(isAltered)) journal.noteAltered(slot);
  }

  private isAsSent(step: Write | Resize): boolean {
    const { field, after, wasFound } = this.writer.written.get(step.path)!;
    if (step.do === 'resize' || field !== step.slot.field) return false;
    return wasFound ? isSameValue(field.value(), after) : holds(step.slot, step.json);
  }

  /** What the control or the app made of a value at once would only come out the same again. */
  private wasUndone(step: Write | Resize): boolean {
    const { field, after, writtenWithOthers } = this.writer.written.get(step.path)!;
    const isReplaced = step.do === 'resize' || field !== step.slot.field;
    return writtenWithOthers && (isReplaced || !isSameValue(field.value(), after));
  }

  /**
   * A field that was locked after its write is no obstacle. A region that was written and is not
   * among the new country's choices is one, and is taken back.
   */
  private standingObstacles(steps: readonly Step[]): Obstacle[] {
    return steps
      .filter((step) => step.do === 'stop')
      .filter(({ path, isChoice, isSample }) => {
        if (isChoice && this.writer.written.has(path)) this.writer.takeBack(path);
        return !isSample && !this.wasWritten(path);
      });
  }

  /** A list that has got its length is written only once the values for its rows are too. */
  private wasWritten(path: string): boolean {
    const { written } = this.writer;
    if (written.get(path)?.write?.slot.kind !== 'list') return written.has(path);
    return [...this.planned].every((each) => !each.startsWith(`${path}.`) || written.has(each));
  }

  /** Only a rendered row shows whether a declared one can be filled whole. */
  private takeBackLockedRows(applied: readonly (Write | Resize)[]): void {
    for (const { do: action, slot, path } of applied) {
      if (action !== 'resize' || slot.growth?.byItem !== false || slot.rows.length) continue;
      const now = allSlots(this.target.root).find(({ field }) => field === slot.field);
      if (now?.kind !== 'list' || now.rows.every(isWhollyOpen)) continue;

      this.writer.takeBack(path);
      const message = 'cannot get rows from an agent: ask the user to add them';
      throw this.fail([refusal(path, 'not_writable', message)]);
    }
  }

  /** Waits for the form to change, as when choices are fetched. */
  private async awaitChange(obstacles: readonly Obstacle[]): Promise<boolean> {
    const { target, hooks } = this;
    const isLoading = obstacles.some(({ clearedBy }) => clearedBy === 'time');
    if (!isLoading && ![...this.writer.written.values()].some(({ write }) => write)) return false;
    const { clock, root } = target;
    const { control, reveal, loading } = clock.deadlines;
    const since = (this.waitingSince ??= clock.now());
    const isLate = (): boolean =>
      clock.now() - since >= (isLoading ? control : reveal) && !hooks.isLoading();
    const ms = since + loading - clock.now();
    await watchUntil(target, hooks, () => target.root !== root || isLate(), { ms });
    // What has just loaded may not have been rendered yet.
    if (target.root === root && !hooks.signal.aborted) await target.update('styles');
    return target.root !== root && clock.now() - since < loading;
  }

  private fail(obstacles: readonly Obstacle[]): unknown {
    return toFailure(obstacles, [...this.writer.written.keys()], this.call);
  }
}

/** Nothing takes back what the app's Remove has done. It may free a choice, but it unlocks no field. */
function withRemovalsLast(
  steps: (Write | Resize)[],
  obstacles: readonly Obstacle[],
): (Write | Resize)[] {
  const others = steps.filter(
    (step) => step.do !== 'resize' || !step.slot.buttons || step.length > step.slot.rows.length,
  );
  return others.length || obstacles.some(({ isChoice }) => !isChoice) ? others : steps;
}

/** The browser trims what is typed in an email or URL input. */
function isOnlyTrimmed(step: Write | Resize): boolean {
  if (step.do !== 'write' || typeof step.json !== 'string') return false;
  return (
    Boolean(step.slot.elements[0]?.matches('[type=email], [type=url]')) &&
    holds(step.slot, step.json.trim())
  );
}

/** What must be in sight for a step. */
function elementFor(step: Write | Resize): HTMLElement | undefined {
  if (step.do === 'write') return changesSomething(step) ? step.slot.elements[0] : undefined;
  const { buttons, rows } = step.slot;
  return step.length > rows.length
    ? buttons?.add
    : buttons && (buttons.removes.at(-1) ?? rows.at(-1)!.elements[0]);
}
