import type { HandlerCall, Issue } from 'ngx-model-context/internal';
import type { CallRecord } from 'ngx-model-context/internal/outcome';
import { isPlainObject, omit } from 'ngx-model-context/internal/util';
import { Fill } from '../fill/fill';
import { type Changes, changesIn } from '../journal/changes';
import { changesSomething } from '../plan/check';
import type { Plan } from '../plan/plan';
import type { CalledForm } from './called-form';
import { allSlots, type Slot } from '../survey/slot';
import { FillPresses } from './fill-presses';
import { fillTargetOf, stuckBefore } from './fill-target-of';
import { formErrors } from './form-errors';
import { noteFlags } from './take-back';

const LEFT_TO_FILL =
  "More fields appeared as the form's sections opened, and the schema has them now. The form was not submitted, and keeps the values. Call again with values for them, or with {} to leave them.";
const SENT_ON_THE_WAY =
  'The presses in "sentOnTheWay" sent requests, which may have saved something.';

/** What follows a fill: the user's review or an autosubmit, the app's own save, or a list's rows. */
export type Ending = 'review' | 'autosave' | 'filter';

/** One call's fill of a form. It is the same whatever its ending, up to `end()`. */
export class FormFill {
  /** In the journal's time. `filled` is missing until the values are in. */
  readonly times: { readonly start: number; filled?: number };
  private readonly usersSince: number;
  private readonly presses: FillPresses[] = [];

  constructor(
    readonly form: CalledForm,
    private readonly call: HandlerCall,
    private readonly ending: Ending,
  ) {
    const start = form.now();
    this.times = { start };
    this.usersSince = ending === 'filter' ? Infinity : form.unsavedSince();
    if (ending === 'review') noteFlags(form, start);
    if (form.journal.heardAt === undefined) form.journal.heard(start);
    form.isInCall = form.hasFilled = true;
  }

  /** Enters a plan's values, or throws the failure that stopped it. */
  async enter(
    plan: Plan,
    { signal, record }: { signal: { readonly aborted: boolean }; record: CallRecord },
  ): Promise<void> {
    const { form, call, usersSince } = this;
    const { input, journal, buttons } = form;
    const { start } = this.times;
    const presses = new FillPresses(form, call, record, signal);
    this.presses.push(presses);
    const fill = new Fill(fillTargetOf(form, call, { presses, signal, record }), call, {
      ...{ journal, signal, start, usersSince },
      isUsers: (field) => {
        input.recordGesture();
        const isComposing = input.composing?.some((slot) => slot.field === field);
        return isComposing || journal.wasEditedByUser(field, start);
      },
      isLoading: () => record.isPending,
      saveButton: () => buttons.lastSave(),
      stuck: (label) => stuckBefore(label, form, call),
    });

    const canBeUndone = this.ending === 'review';
    if (canBeUndone) form.watchRows();
    const stopWriting = input.startWriting();
    form.isFilling = true;
    const left = await fill.run(plan).finally(() => {
      stopWriting();
      form.isFilling = false;
      if (canBeUndone && form.whileUnsaved.isOn) form.rows.follow(form.view.root, 'agent');
      return presses.end();
    });
    if (this.ending !== 'review' || !left.length || signal.aborted) return;
    const issues = left.map((path) => ({ path, message: 'is left to fill' }));
    throw call.failure('incomplete', LEFT_TO_FILL, { issues });
  }

  /** The values are in. What changes from now on is told to the agent. */
  noteFilled(): void {
    this.times.filled = this.form.now();
  }

  changes(): Changes {
    const { view, journal } = this.form;
    return changesIn(view.root, journal, this.times);
  }

  /** The errors that a fill with no review answers for: the form's own, and its values'. */
  issues({ input }: Plan): Issue[] {
    const { view, journal } = this.form;
    const unsaved = new Set(journal.agentEdits().map(({ slot }) => slot.path.join('.')));
    const isOwn = (path: string): boolean =>
      this.ending === 'filter' ? Object.hasOwn(input as object, path) : !path || unsaved.has(path);
    return formErrors(view.root).issues.filter(({ path }) => isOwn(path));
  }

  emit(type: 'toolactivated' | 'toolcancel'): void {
    const { view, setting } = this.form;
    const toolName = setting.directive.toolname()!;
    this.call.emit(type);
    view.inZone(() => setting.directive[type].emit({ type, toolName }));
  }

  /** Adds to an answer what the fill's own presses sent, as when Next saves a draft. */
  withRequestsOnTheWay(answer: unknown): unknown {
    const sentOnTheWay = this.presses.flatMap((presses) => presses.sent());
    if (!sentOnTheWay.length || !isPlainObject(answer) || 'toJSON' in answer) return answer;
    if (answer['ok'] !== false) return { ...answer, sentOnTheWay };
    const { code, message } = answer;
    const text = `${message} ${SENT_ON_THE_WAY}`;
    return this.call.failure(code as string, text, { ...omit(answer, 'message'), sentOnTheWay });
  }

  /** The form is free for the user's own submit again. */
  end(): void {
    this.form.isInCall = false;
  }
}

/** With no review, nothing gives a draft back. So no call writes over the field that the user is in. */
export function requireFieldsFree(form: CalledForm, { steps }: Plan, call: HandlerCall): void {
  const { input, journal, element } = form;
  const isInUse = (slot: Slot): boolean => {
    const hasFocus =
      element.ownerDocument.hasFocus() &&
      slot.elements.some((each) => each.matches(':focus-within'));
    const isTyped = slot.kind === 'value' && !slot.type?.choices && slot.schema?.type !== 'boolean';
    return input.isTypingIn(slot) || (hasFocus && isTyped && journal.holdsUsers(slot, 0));
  };
  const changed = steps.filter(changesSomething).flatMap((step) => {
    if (step.do === 'stop' || step.isSample) return [];
    if (step.do === 'write') return step.slot;
    return step.slot.rows.slice(step.length).flatMap((row) => allSlots(row));
  });
  const inUse = changed.find(isInUse);
  if (!inUse) return;
  const message = `The user is typing in "${inUse.path.join('.')}". Nothing was written. Leave it out, or ask them.`;
  throw call.failure('busy', message);
}
