import type { FormCall } from 'ngx-model-context/internal';
import type { Field } from '../fields/field';
import type { PlannedWrite } from '../fields/form-model';
import type { FormView } from '../form-view';
import { allSlots, isWhollyOpen, type Slot } from '../schema/slot';
import { poll } from '../submit/poll';
import { changesSomething } from './check';
import { Plan } from './plan';
import { type Obstacle, type Resize, type Step, toFailure, type Write } from './step';

/** How long a field or a choice that the call has asked for may take to appear. */
const REVEAL_MS = 1000;
/** Two fields may each undo the other for ever. */
const MAX_ROUNDS = 64;

interface Done {
  readonly field: Field;
  readonly before: unknown;
  /** How often it was written, or the list resized. */
  readonly count: number;
  /** Whether other fields were written since, which may have made the app reset it. */
  hadCompany: boolean;
}

/**
 * Writes a call's values in rounds. Each round writes what the form allows, renders, and looks
 * again: for what was revealed, for choices gone stale, and for fields that the app has reset.
 */
export class Fill {
  private readonly done = new Map<string, Done>();
  private hasChanged = false;
  private revealBy: number | undefined;

  constructor(
    private readonly view: FormView,
    private readonly call: FormCall,
    private readonly isOver: () => boolean,
  ) {}

  /** It throws a failure if a value could not be written. */
  async run(plan: Plan): Promise<void> {
    const { input } = plan;
    let { steps } = plan;
    for (let round = 1; ; round++) {
      const obstacles = this.view.inZone(() => this.takeBackStale(steps));
      if (obstacles.some(({ clearedBy }) => clearedBy === 'nothing')) throw this.fail(obstacles);

      const due = steps.filter((step) => this.isDue(step));
      if (round > MAX_ROUNDS && due.length) {
        throw this.fail(
          due.map(({ path }) => unwritable(path, 'conflicts with another value sent')),
        );
      }
      if (due.length) this.view.inZone(() => this.apply(due));
      else if (!obstacles.length) return;
      else if (!this.hasChanged || !(await this.reveal())) throw this.fail(obstacles);
      if (this.isOver()) return;

      await this.view.update(this.call);
      if (this.isOver()) return;
      if (this.view.model.isSubmitting()) {
        const message = 'The form was submitted while it was being filled. Check the outcome.';
        throw this.call.failure('busy', message, { written: [...this.done.keys()] });
      }
      this.takeBackLockedRows(due, this.view.root);
      steps = new Plan(this.view.root, input, this.call.fit).steps;
    }
  }

  private isDue(step: Step): step is Write | Resize {
    if (step.do === 'stop' || step.isSample) return false;
    const done = this.done.get(step.path);
    if (!done) return true;
    if (done.field !== step.slot.field) return done.count < 2;
    return done.count < 2 && done.hadCompany && changesSomething(step);
  }

  private apply(steps: readonly (Write | Resize)[]): void {
    for (const done of this.done.values()) done.hadCompany = true;
    const { model } = this.view;
    this.hasChanged ||= steps.some(changesSomething);
    const note = ({ path, slot: { field } }: Write | Resize, before: unknown): void => {
      const count = (this.done.get(path)?.count ?? 0) + 1;
      this.done.set(path, { field, before, count, hadCompany: steps.length > 1 });
      if (model.needsRenderPerWrite) this.view.render(this.call);
    };
    // An earlier write of this round may have locked a field.
    const mayWrite = (field: Field): boolean => !this.isOver() && !field.isLocked();

    const writes = steps
      .filter((step) => step.do === 'write')
      .filter((step) => mayWrite(step.slot.field))
      .map(toPlannedWrite);
    model.writeAhead?.(writes);
    for (const { step, field, before, value } of writes) {
      if (!mayWrite(field)) continue;
      field.write(value);
      note(step, before);
    }
    for (const step of steps.filter((step) => step.do === 'resize')) {
      if (!mayWrite(step.slot.field)) continue;
      step.slot.field.resize(step.length, () => step.slot.growth!.newRow());
      note(step, undefined);
    }
  }

  /** Gives the obstacles that stand. A field that was locked after its write is none. */
  private takeBackStale(steps: readonly Step[]): Obstacle[] {
    return steps
      .filter((step) => step.do === 'stop')
      .filter((obstacle) => {
        const done = this.done.get(obstacle.path);
        if (done && obstacle.isChoice) {
          done.field.write(done.before);
          this.done.delete(obstacle.path);
        }
        return !obstacle.isSample && (!done || obstacle.isChoice);
      });
  }

  /** Only a rendered row shows whether a declared one can be filled whole. */
  private takeBackLockedRows(applied: readonly (Write | Resize)[], root: Slot): void {
    for (const { do: action, slot, path } of applied) {
      if (action !== 'resize' || slot.growth?.byItem !== false) continue;
      const now = allSlots(root).find(({ field }) => field === slot.field);
      if (slot.rows.length || now?.kind !== 'list' || now.rows.every(isWhollyOpen)) continue;

      this.view.inZone(() => slot.field.resize(0, slot.growth!.newRow));
      this.done.delete(path);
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
    return toFailure(obstacles, [...this.done.keys()], this.call);
  }
}

function toPlannedWrite(step: Write): PlannedWrite & { step: Write; before: unknown } {
  const { field, path, type } = step.slot;
  const before = field.value();
  const value = step.json === null ? null : type!.toModel(step.json, before);
  return { step, field, path, before, value };
}

function unwritable(path: string, message: string): Obstacle {
  const issues = [{ path, message }];
  return { do: 'stop', path, code: 'not_writable', issues, clearedBy: 'nothing', isSample: false };
}
