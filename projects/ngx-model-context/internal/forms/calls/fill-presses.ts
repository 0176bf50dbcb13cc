import type { HandlerCall } from 'ngx-model-context/internal';
import {
  allowPress,
  type Guard,
  guardedPress,
  hasUserEntry,
  requireConsent,
  pressUnasked,
  questionOn,
  textBoxIn,
  UserFocus,
  withoutSubmit,
} from 'ngx-model-context/internal/act';
import type { CallRecord } from 'ngx-model-context/internal/outcome';
import { labelOf, withAncestors } from 'ngx-model-context/internal/see';
import { shortLabel } from 'ngx-model-context/internal/see/reading';
import type { Presses } from '../fill/fill-target';
import type { CalledForm } from './called-form';
import { allSlots, type Slot } from '../survey/slot';

/** A request that writes, and that a press on the way to the fields set off. */
export interface SentOnTheWay {
  readonly pressed: string;
  readonly accepted: boolean;
}

/** The presses that a fill needs on its way: tabs, Next, Add and Remove. */
export class FillPresses implements Presses {
  /** For each press, how many writes had ended before it. */
  private readonly made: { label: string; writesBefore: number }[] = [];
  private writesAtEnd: number | undefined;
  private focus: UserFocus | undefined;
  private usersSlot: Slot | undefined;

  constructor(
    private readonly form: CalledForm,
    private readonly call: HandlerCall,
    private readonly record: CallRecord,
    private readonly signal: { readonly aborted: boolean },
  ) {}

  get usersPlace(): Presses['usersPlace'] {
    const { box, hasWaitingText = false } = this.focus ?? {};
    return box && { element: box, hasWaitingText };
  }

  get hasLastWritten(): boolean {
    return this.writes().length > (this.made.at(-1)?.writesBefore ?? Infinity);
  }

  async allow(button: HTMLElement, guard?: Guard): Promise<() => void> {
    const { form, call } = this;
    const press = await allowPress(call, button, guard);
    return () => {
      if (this.signal.aborted) return;
      this.focus ??= new UserFocus(button.ownerDocument, call.injector);
      const { box } = this.focus;
      if (box?.isConnected && !this.usersSlot?.elements.some((each) => each.contains(box))) {
        this.usersSlot = this.slotOf(box);
        form.view.survey.layout.sections?.remember(box);
      }
      this.made.push({ label: shortLabel(labelOf(button)), writesBefore: this.writes().length });
      this.writesAtEnd = undefined;
      withoutSubmit(button, call.injector, () => form.view.inZone(press));
    };
  }

  requireConsent(control: Element): Promise<void> {
    return requireConsent(this.call, control);
  }

  holdsEntry(box: Element): boolean {
    return hasUserEntry(this.call, box);
  }

  pressToUndo(button: HTMLElement): void {
    const { call } = this;
    // A refusal leaves the row where it is, and nobody waits for an answer.
    if (questionOn(button)) guardedPress(call, button).catch(() => undefined);
    else pressUnasked(button, call.injector);
  }

  settled(): void {
    this.writesAtEnd = this.writes().length;
  }

  sent(): SentOnTheWay[] {
    const writes = this.writes();
    return this.made.flatMap(({ label, writesBefore }, index) =>
      writes
        .slice(writesBefore, this.made[index + 1]?.writesBefore ?? this.writesAtEnd)
        .map((accepted) => ({ pressed: label, accepted })),
    );
  }

  /** Gives the user their place back, with what they have typed while it was out of sight. */
  async end(): Promise<void> {
    const { focus, form } = this;
    if (!focus) return;
    const isUsers = ({ path }: Slot): boolean => path.join() === this.usersSlot?.path.join();
    const slot = focus.box && allSlots(form.view.root).find(isUsers);
    // A section that opens again may have made its controls anew.
    const [control] = slot?.elements ?? [];
    const box = control && !focus.box!.isConnected && textBoxIn(control);
    if (box) focus.moveTo(box);
    await focus.awaitLastKey(this.signal);
    const text = focus.release();
    const value = text && slot?.field.value();
    if (!text || typeof value !== 'string') return;
    const edit = form.journal.openForUser(slot!);
    form.view.inZone(() => slot!.field.write(value + text));
    form.journal.close(slot!, edit);
  }

  private slotOf(box: Element): Slot | undefined {
    const around = withAncestors(box);
    return allSlots(this.form.view.root).find(
      ({ kind, elements }) => kind === 'value' && elements.some((each) => around.includes(each)),
    );
  }

  private writes(): boolean[] {
    return this.record.endedWrites();
  }
}
