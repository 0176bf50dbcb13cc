import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import { Fill } from '../fill/fill';
import type { Plan } from '../plan/plan';
import type { ServedForm } from '../served-form';
import type { Ledger } from './agent-values';
import { UsersEntries } from './take-back';

const RESTORING_CODES = ['invalid_input', 'invalid_form', 'not_writable'];
const RESTORED =
  'The paths in "restored" hold the user\'s own entries again, so send your values for those again too.';

/** A call's fill, which gives way to the user: to what they type meanwhile, and had typed before. */
export class Filling {
  changedByApp: Record<string, unknown> = {};
  private ledger: Ledger = new Map();
  private readonly usersEntries: UsersEntries;

  constructor(
    private readonly form: ServedForm,
    private readonly plan: Plan,
    private readonly call: HandlerCall,
  ) {
    this.usersEntries = new UsersEntries(form);
  }

  /** `rested` is called once the requests and navigations that the fill began have ended too. */
  async run(isOver: () => boolean, rested: () => void): Promise<void> {
    const { form, call, plan } = this;
    const { edits, input, agentValues } = form;
    const start = edits.now();
    const work = call.trackWork();
    const fill = new Fill(form.view.fillTarget(call), call, {
      isOver,
      isUsers: (field) =>
        edits.wasEdited(field, start) ||
        Boolean(input.composing?.some((slot) => slot.field === field)),
      isLoading: () => work.isPending,
      maxWaitMs: call.maxWaitMs,
    });
    agentValues.add((this.ledger = fill.ledger));
    try {
      await form.write(() => fill.run(plan));
    } finally {
      if (work.hasBegun) void work.settled().then(rested);
      else rested();
    }
    this.changedByApp = fill.changedByApp;
    agentValues.owed = agentValues.owed.filter((path) => valueAt(plan.input, path) === undefined);
  }

  /** After a mistake of the agent's, puts back the user's entries, and adds that to the failure. */
  async restoreAfter(failure: CallFailure): Promise<CallFailure & { restored?: string[] }> {
    if (!RESTORING_CODES.includes(failure.code)) return failure;
    const restored = await this.usersEntries.restore(this.ledger, this.call);
    if (!restored.length) return failure;
    const { agentValues } = this.form;
    agentValues.owed = [...agentValues.owed, ...restored];
    const written = failure.written?.filter((path) => !restored.includes(path));
    return { ...failure, message: `${failure.message} ${RESTORED}`, written, restored };
  }
}

function valueAt(input: unknown, path: string): unknown {
  return path.split('.').reduce((holder, key) => Object(holder)[key], input);
}
