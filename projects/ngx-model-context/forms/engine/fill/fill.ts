import type { HandlerCall } from 'ngx-model-context/internal';
import type { FormView } from '../form-view';
import { readValues } from '../survey/read-values';
import { allSlots, isWhollyOpen } from '../survey/slot';
import { poll } from '../poll';
import { Plan } from '../plan/plan';
import { type Obstacle, type Resize, type Step, toFailure, type Write } from '../plan/step';
import { Writer } from './writer';

/** How long a field or a choice that the call has asked for may take to appear. */
const REVEAL_MS = 1000;
/** Two fields may each undo the other for ever. */
const MAX_ROUNDS = 64;

/**
 * Writes a call's values in rounds. Each round writes what the form allows, renders, and looks
 * again: for what was revealed, for choices gone stale, and for fields that the app has reset.
 */
export class Fill {
  /** By path: the fields that ended with another value than was sent, as when the app clamps one. */
  changedByApp: Record<string, unknown> = {};
  private readonly writer: Writer;
  private lastUndone = Infinity;
  private revealBy: number | undefined;

  constructor(
    private readonly view: FormView,
    private readonly call: HandlerCall,
    private readonly isOver: () => boolean,
  ) {
    this.writer = new Writer(view, call, isOver);
  }

  /** It throws a failure if a value could not be written. */
  async run({ input, steps }: Plan): Promise<void> {
    const { view, call, writer } = this;
    for (let round = 1; ; round++) {
      const obstacles = this.takeBackStale(steps);
      if (obstacles.some(({ clearedBy }) => clearedBy === 'nothing')) throw this.fail(obstacles);

      const due = this.dueSteps(steps);
      if (round > MAX_ROUNDS && due.length) {
        throw this.fail(
          due.map(({ path }) => unwritable(path, 'conflicts with another value sent')),
        );
      }
      if (due.length) await writer.apply(due);
      else if (!obstacles.length) return;
      else if (!writer.hasChanged || !(await this.reveal())) throw this.fail(obstacles);
      if (this.isOver()) return;

      await view.update(call);
      if (this.isOver()) return;
      if (view.model.isSubmitting()) {
        const message = 'The form was submitted while it was being filled. Check the outcome.';
        throw call.failure('busy', message, { written: [...writer.done.keys()] });
      }
      this.takeBackLockedRows(due);
      steps = new Plan(view.root, input, call.fit).steps;
    }
  }

  /** What is still to be written, and what the app has undone, for as long as less stays undone. */
  private dueSteps(steps: readonly Step[]): (Write | Resize)[] {
    const { done } = this.writer;
    const possible = steps.filter((step) => step.do !== 'stop').filter((step) => !step.isSample);
    const fresh = possible.filter(({ path }) => !done.has(path));
    const undone = possible.filter((step) => done.has(step.path) && this.writer.wasUndone(step));
    this.changedByApp = Object.fromEntries(
      undone.map(({ path, slot }) => [path, readValues(slot) ?? null]),
    );

    const again = undone.filter(({ path }) => done.get(path)!.hadCompany);
    const isProgress = again.length < this.lastUndone;
    this.lastUndone = fresh.length ? Infinity : again.length;
    return isProgress ? [...fresh, ...again] : fresh;
  }

  /** Gives the obstacles that stand. A field that was locked after its write is none. */
  private takeBackStale(steps: readonly Step[]): Obstacle[] {
    return steps
      .filter((step) => step.do === 'stop')
      .filter((obstacle) => {
        const done = this.writer.done.get(obstacle.path);
        if (done && obstacle.isChoice) {
          this.view.inZone(() => done.field.write(done.before));
          this.writer.done.delete(obstacle.path);
        }
        return !obstacle.isSample && (!done || obstacle.isChoice);
      });
  }

  /** Only a rendered row shows whether a declared one can be filled whole. */
  private takeBackLockedRows(applied: readonly (Write | Resize)[]): void {
    for (const { do: action, slot, path } of applied) {
      if (action !== 'resize' || slot.growth?.byItem !== false || slot.rows.length) continue;
      const now = allSlots(this.view.root).find(({ field }) => field === slot.field);
      if (now?.kind !== 'list' || now.rows.every(isWhollyOpen)) continue;

      this.view.inZone(() => slot.field.resize(0, slot.growth!.newRow));
      this.writer.done.delete(path);
      throw this.fail([
        unwritable(path, 'cannot get rows from an agent: ask the user to add them'),
      ]);
    }
  }

  /** Waits for the form to change, as when choices are fetched. */
  private reveal(): Promise<boolean> {
    const { root } = this.view;
    this.revealBy ??= Date.now() + REVEAL_MS;
    return poll(() => this.isOver() || this.view.root !== root, this.revealBy - Date.now());
  }

  private fail(obstacles: readonly Obstacle[]): unknown {
    return toFailure(obstacles, [...this.writer.done.keys()], this.call);
  }
}

function unwritable(path: string, message: string): Obstacle {
  const issues = [{ path, message }];
  return { do: 'stop', path, code: 'not_writable', issues, clearedBy: 'nothing', isSample: false };
}
