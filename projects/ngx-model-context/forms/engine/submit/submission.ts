import type { HandlerCall } from 'ngx-model-context/internal';
import type { FormModel } from '../../models/form-model';
import { isPlainObject } from '../../models/plain-field';
import type { FormView } from '../form-view';
import { allIssues, formErrors } from './form-errors';
import { poll } from '../poll';
import type { Snapshot } from './snapshot';

/** One submit, from its start to what the agent is told of it. */
export class Submission {
  wasReset = false;
  private response: { readonly value: Promise<unknown> } | undefined;
  private readonly model: FormModel;

  constructor(
    private readonly view: FormView,
    private readonly call: HandlerCall,
    private readonly atStart: Snapshot,
    private readonly remarks: object | undefined,
  ) {
    this.model = view.model;
  }

  respond(result: unknown): void {
    this.response = { value: Promise.resolve(result) };
    // It is awaited later, and not at all if the action fails.
    this.response.value.catch(() => undefined);
  }

  /** `action` is there when we ran it. Otherwise the app did, and less can be known. */
  async answer(action?: Promise<boolean>): Promise<unknown> {
    if (action && !(await action)) return this.failed('and turned down');
    if (!action && this.model.isSubmitting()) {
      await undefined;
      await poll(() => !this.model.isSubmitting(), Infinity);
    }
    const value = await this.response?.value;
    // A form that the app has emptied after a success has errors too.
    const isAsSubmitted = (): boolean => !this.wasReset && this.atStart.stillHolds();
    if (!action && isAsSubmitted() && this.model.isInvalid())
      return this.failed('and shows errors since');

    const { remarks } = this;
    if (value !== undefined) {
      return remarks && isPlainObject(value) && !('toJSON' in value)
        ? { ...value, ...remarks }
        : value;
    }
    return { ok: true, status: action || this.response ? 'submitted' : 'handed_over', ...remarks };
  }

  private failed(how: string): unknown {
    // The action may have disabled or left the form, so offered is what was offered before it.
    const root = this.atStart.stillHolds() ? this.atStart.root : this.view.survey.once();
    const errors = formErrors(root);
    this.view.rejectedFields = errors.fields;
    const message = `The form was submitted ${how}. The values stay in it.`;
    return this.call.failure('submit_failed', message, { issues: allIssues(errors) });
  }
}
