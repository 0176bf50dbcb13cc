import type { Sections } from '../layout/sections';
import { changesSomething } from '../plan/check';
import type { Obstacle, Resize, Write } from '../plan/step';
import { allSlots, isOffered } from '../survey/slot';
import type { FillHooks, FillTarget } from './fill-target';
import { planSweep, playSweep } from './sweep';
import { canBatch, type Writer } from './writer';

/** Up to this many values get a render each. For more, the renders would freeze a large page. */
const MAX_SINGLE_WRITES = 24;

/** Whether the step would overwrite, or remove with its row, what the user has edited in this call. */
export function undoesUsersEdit(step: Write | Resize, hooks: FillHooks): boolean {
  const removed = step.do === 'resize' ? step.slot.rows.slice(step.length) : [];
  const slots = [step.slot, ...removed.flatMap((row) => allSlots(row))];
  return slots.some(({ field }) => hooks.isUsers(field));
}

/** Carries out the steps of one plan, for as long as that plan holds. */
export class Round {
  private mayBatch = true;
  private hasSwept = false;

  constructor(
    private readonly target: FillTarget,
    private readonly writer: Writer,
    private readonly hooks: FillHooks,
  ) {}

  /** It leaves the survey current, and gives the obstacle if a write met one. */
  async play(steps: readonly (Write | Resize)[]): Promise<Obstacle | undefined> {
    const { target, writer, hooks } = this;
    const { root } = target;
    const writes = steps.filter((step) => step.do === 'write');
    const batch = this.mayBatch ? writes.filter(canBatch) : [];
    if (batch.length > MAX_SINGLE_WRITES) {
      await writer.writeAll(batch);
      return void (await this.checkBatch(batch));
    }

    let previous = [...writer.written.values()];
    for (const step of writes) {
      if (hooks.signal.aborted) return undefined;
      if (undoesUsersEdit(step, hooks)) continue;
      const isChange = changesSomething(step);
      if (isChange) for (const each of previous.splice(0)) each.writtenWithOthers = true;
      const obstacle = await writer.write(step);
      if (obstacle) return obstacle;
      previous = previous.concat(writer.written.get(step.path) ?? []);
      // A handler may have locked the next field, or changed its choices.
      if (isChange) await target.update('styles');
      if (target.root !== root) return undefined;
    }

    for (const step of steps) {
      if (step.do !== 'resize' || hooks.signal.aborted || undoesUsersEdit(step, hooks)) continue;
      for (const each of previous.splice(0)) each.writtenWithOthers = true;
      const { buttons, rows } = step.slot;
      // An Add button may stay disabled until the new row is filled.
      if (step.length > rows.length ? buttons?.add : buttons) return writer.pressForRow(step);
      target.inZone(() => writer.resize(step));
    }
    return void (await target.update('rules'));
  }

  /** Goes through many closed sections in one pass, once in a fill. It gives whether it did. */
  async sweep(steps: readonly (Write | Resize)[], sections: Sections): Promise<boolean> {
    const { target, writer, hooks } = this;
    const sweep = this.hasSwept ? undefined : planSweep(steps, sections);
    if (!sweep) return false;
    this.hasSwept = true;
    await playSweep(sweep, writer, target, hooks);
    await this.checkBatch([...sweep.values()].flat());
    return true;
  }

  /**
   * Renders once after many writes. A field that ends up locked may have been locked before its turn,
   * so it is taken back, and from there on the values go one at a time.
   */
  private async checkBatch(steps: readonly Write[]): Promise<void> {
    const { target, writer } = this;
    for (const each of writer.written.values()) each.writtenWithOthers = true;
    await target.update('rules');

    const open = new Set(
      allSlots(target.root)
        .filter((slot) => slot.kind === 'value' && isOffered(slot))
        .map(({ field }) => field),
    );
    const locked = steps.filter(
      ({ slot, path }) =>
        !open.has(slot.field) && (writer.written.get(path)?.write || !writer.written.has(path)),
    );
    if (!locked.length) return;
    this.mayBatch = false;
    for (const { path } of locked.reverse()) writer.takeBack(path);
    await target.update('rules');
  }
}
