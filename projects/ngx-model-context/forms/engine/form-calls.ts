import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { check } from './plan/check';
import type { ServedForm } from './served-form';
import { FormCall } from './submit/form-call';
import type { Interruption } from './submit/interruptions';
import { readValues } from './survey/read-values';

/** Lets calls at a directive's form, one at a time. */
export class FormCalls {
  private current: FormCall | undefined;

  constructor(private readonly form: () => ServedForm | undefined) {}

  /** It throws a failure for bad input, and then replaces no other call. */
  async prepareFill(sent: unknown, call: HandlerCall): Promise<PreparedCall> {
    await this.form()?.view.update(call);
    const form = this.freeForm(call);
    let started: FormCall | undefined;
    return {
      input: check(form.view.root, sent, call).input,
      isSameTarget: () => this.form() === form,
      run: async (input, call) => {
        started = await this.start(form, input, call);
        return started.activation.answer;
      },
      aborted: () => started?.aborted(),
    };
  }

  prepareRead(input: unknown): PreparedCall {
    const form = this.form();
    return { input, isSameTarget: () => this.form() === form, run: (_, call) => this.read(call) };
  }

  interrupt(cause: Interruption): void {
    this.current?.interrupt(cause);
  }

  private async start(form: ServedForm, input: unknown, call: HandlerCall): Promise<FormCall> {
    // An interceptor may have taken its time, or changed the input.
    await form.view.update(call, 'observed');
    if (this.freeForm(call) !== form) throw formGone(call);
    call.signal.throwIfAborted();
    const plan = check(form.view.root, input, call);
    this.interrupt('newer');
    this.current = new FormCall(form, plan, call);
    void this.current.activation.start();
    return this.current;
  }

  private async read(call: HandlerCall): Promise<unknown> {
    await this.form()?.view.update(call);
    const { view, edits } = this.usableForm(call);
    call.emit('toolactivated');
    edits.agentHeard();
    return readValues(view.root) ?? {};
  }

  private freeForm(call: HandlerCall): ServedForm {
    if (this.current?.activation.isBusy) {
      const message = 'The form is serving another call. Try again when that has ended.';
      throw call.failure('busy', message);
    }
    return this.usableForm(call);
  }

  private usableForm(call: HandlerCall): ServedForm {
    const form = this.form();
    if (!form) throw formGone(call);
    const isLoading = !form.view.root || form.setting.directive.toolBusy() || call.isPageLoading();
    const reason = isLoading ? 'busy' : form.view.unavailable();
    if (reason === 'busy') {
      throw call.failure('busy', 'The form is loading or submitting. Try again in a moment.');
    }
    if (reason === 'hidden') {
      const message = 'The form is not shown to the user now, so it cannot be used.';
      throw call.failure('not_writable', message, { written: [] });
    }
    return form;
  }
}

function formGone(call: HandlerCall): unknown {
  return call.failure('cancelled', 'The form left the page. List the tools again.');
}
