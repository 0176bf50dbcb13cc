import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import {
  Action,
  type ActionState,
  type Actor,
  CallRecord,
  type Details,
  finishAction,
  type Interruption,
  isApplied,
  type OwnOutcome,
} from 'ngx-model-context/internal/outcome';
import { redact } from 'ngx-model-context/internal/see/reading';
import { contentOf, isSameValue } from '../journal/content';
import type { AgentEdit } from '../journal/edit';
import type { Plan } from '../plan/plan';
import { secretTexts } from '../survey/withheld';
import type { FormFill } from './fill-form';

const MAY_BE_SAVED = 'This form saves as it changes, so what was set may have been saved.';
const NOT_SENT_AGAIN =
  'The form already held the values in "issues", from a save that has not succeeded, and the page saves only what changes. Send other values, or ask the user.';

/** A call on a form that saves as it changes. Nobody reviews it, and nothing can be taken back. */
export class Autosave implements Actor {
  readonly action: Action;
  readonly toolName: string;
  readonly waitMs: number;
  /** What earlier calls left, and the app has not saved. */
  private readonly unsaved: readonly { edit: AgentEdit; content: unknown }[];
  private edits: readonly AgentEdit[] = [];
  private isLatest = true;

  constructor(
    readonly fill: FormFill,
    plan: Plan,
    private readonly call: HandlerCall,
  ) {
    const { view, setting, journal, element } = fill.form;
    this.toolName = setting.directive.toolname()!;
    this.waitMs = view.clock.deadlines.user;
    this.action = new Action('apply', call, this);
    this.unsaved = journal
      .agentEdits()
      .flatMap((edit) => (edit.needsResending ? { edit, content: edit.content } : []));
    const record = new CallRecord(call, { element, debounces: true });
    const entering = view.zone.runOutsideAngular(() => this.enter(plan, record));
    void finishAction(this.action, record, entering, {
      redact: (told) => redact(told, secretTexts(view.root, element)),
    });
  }

  interrupt(cause: Interruption): void {
    if (cause === 'newer') this.isLatest = false;
  }

  details(): Details {
    return { changes: this.fill.changes() };
  }

  entered({ evidence }: ActionState): void {
    const { form } = this.fill;
    const { journal } = form;
    // What the app made of the values is told first, and only then counts as heard.
    queueMicrotask(() => journal.heard(form.now()));
    if (this.isLatest) this.fill.end();
    if (!isApplied(evidence!)) return this.isLatest ? form.marks.show('cancelled') : undefined;

    const isOthers = (edit: AgentEdit): boolean =>
      Boolean(edit.needsResending) && !this.edits.includes(edit);
    const left = journal.agentEdits().filter(isOthers);
    if (this.isLatest && !left.length) return form.saved(journal.mark());
    journal.savedAllBut(left);
    if (this.isLatest) form.marks.show('cancelled');
  }

  private async enter(plan: Plan, record: CallRecord): Promise<OwnOutcome> {
    const failure = await this.write(plan, record).catch(this.call.toFailure);
    await record.rest();
    return { stopped: failure ? withCaveat(failure) : this.notSentAgain(plan, record) };
  }

  private async write(plan: Plan, record: CallRecord): Promise<undefined> {
    const { fill, call } = this;
    const { journal } = fill.form;
    await fill.enter(plan, { signal: call.signal, record });
    fill.noteFilled();
    fill.emit('toolactivated');
    const issues = fill.issues(plan);
    if (issues.length)
      throw call.failure('invalid_form', 'The form has errors. Send the corrections.', { issues });
    // They count as refused until the app is known to have taken them.
    this.edits = journal
      .agentEdits()
      .filter((edit) => edit.time >= fill.times.start || isIn(plan, edit));
    for (const edit of this.edits) journal.setNeedsResending(edit, true);
  }

  /** A write that this call has set off may have been for its other values. */
  private notSentAgain(plan: Plan, record: CallRecord): CallFailure | undefined {
    const repeated = this.unsaved.filter(
      ({ edit, content }) =>
        isIn(plan, edit) && isSameValue(contentOf(edit.slot.kind, edit.slot.field), content),
    );
    const wasSent = record.writes().type !== 'none' && repeated.length === this.edits.length;
    if (!repeated.length || wasSent) return undefined;
    const issues = repeated.map(({ edit }) => ({
      path: edit.slot.path.join('.'),
      message: 'may not be saved',
    }));
    return this.call.failure('outcome_unknown', NOT_SENT_AGAIN, { issues });
  }
}

function isIn({ input }: Plan, { slot }: AgentEdit): boolean {
  return slot.path.reduce((holder, key) => Object(holder)[key], input) !== undefined;
}

function withCaveat(failure: CallFailure): CallFailure {
  return {
    ...failure,
    message: `${failure.message.replace(/ The form was not submitted[^.]*\./, '')} ${MAY_BE_SAVED}`,
  };
}
