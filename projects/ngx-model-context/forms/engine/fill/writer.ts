import type { HandlerCall } from 'ngx-model-context/internal';
import { typeInto } from '../../controls/type-into';
import type { Field } from '../../models/field';
import type { FormView } from '../form-view';
import type { ValueSlot } from '../survey/slot';
import { changesSomething } from '../plan/check';
import type { Resize, Write } from '../plan/step';

interface Done {
  readonly field: Field;
  readonly before?: unknown;
  /** What was written, as JSON text. */
  readonly json?: string;
  /** Whether other fields were written with or after it, which may have made the app reset it. */
  hadCompany: boolean;
}

/** Carries out a fill's steps, and keeps the account of what was written. */
export class Writer {
  /** By path. */
  readonly done = new Map<string, Done>();
  hasChanged = false;

  constructor(
    private readonly view: FormView,
    private readonly call: HandlerCall,
    private readonly isOver: () => boolean,
  ) {}

  async apply(steps: readonly (Write | Resize)[]): Promise<void> {
    const { view } = this;
    for (const done of this.done.values()) done.hadCompany = true;
    const hadCompany = steps.length > 1;
    if (!view.model.needsRenderPerWrite) return view.inZone(() => this.write(steps, hadCompany));

    for (const step of steps) {
      view.inZone(() => this.write([step], hadCompany));
      await view.render(this.call);
    }
  }

  /** Whether the app has changed or replaced the field since this step was carried out. */
  wasUndone(step: Write | Resize): boolean {
    const { field, json } = this.done.get(step.path)!;
    if (step.do === 'resize' || field !== step.slot.field) return true;
    return json !== jsonOf(step.slot, field.value());
  }

  private write(steps: readonly (Write | Resize)[], hadCompany: boolean): void {
    const writes = steps
      .filter((step): step is Write => step.do === 'write' && this.mayWrite(step.slot.field))
      .map((step) => {
        const { field, path, type } = step.slot;
        const before = field.value();
        const value = step.json === null ? null : type!.toModel(step.json, before);
        return { step, field, path, before, value, isChange: changesSomething(step) };
      });

    this.view.model.writeAhead?.(writes.filter(({ isChange }) => isChange));
    for (const { step, field, before, value, isChange } of writes) {
      if (!this.mayWrite(field)) continue;
      // The app would take a value that is sent as it stands for a change, and clear what depends on it.
      if (isChange) field.write(value, typeInto);
      else if (field.errors(false).length) field.write(value);
      else field.touch();
      this.note(step, isChange, { field, before, json: jsonOf(step.slot, value), hadCompany });
    }
    for (const step of steps) {
      if (step.do !== 'resize' || !this.mayWrite(step.slot.field)) continue;
      step.slot.field.resize(step.length, () => step.slot.growth!.newRow());
      this.note(step, true, { field: step.slot.field, hadCompany });
    }
  }

  /** An earlier write of the round may have locked it. */
  private mayWrite(field: Field): boolean {
    return !this.isOver() && !field.isLocked();
  }

  private note({ path }: Write | Resize, isChange: boolean, done: Done): void {
    this.done.set(path, done);
    this.hasChanged ||= isChange;
  }
}

function jsonOf({ type }: ValueSlot, value: unknown): string {
  return JSON.stringify(type!.toJson(value));
}
