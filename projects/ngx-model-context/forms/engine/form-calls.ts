import type { HandlerCall } from 'ngx-model-context/internal';
import { check } from './plan/check';
import type { SessionSetting } from './form-session';
import type { FormView } from './form-view';
import { readValues } from './survey/read-values';
import { Activation } from './submit/activation';

const DEFAULT_WAIT_MS = 45_000;

/** Lets calls at a form, one at a time. */
export class FormCalls {
  private current: Activation | undefined;

  constructor(
    private readonly setting: SessionSetting,
    private readonly view: () => FormView | undefined,
  ) {}

  /** Gives the tidied input, or throws a failure. A call that fails here replaces no other. */
  async check(input: unknown, call: HandlerCall): Promise<unknown> {
    await this.view()?.update(call);
    return check(this.freeView(call).root, input, call).input;
  }

  async fill(input: unknown, call: HandlerCall): Promise<unknown> {
    // An interceptor may have taken its time, or changed the input.
    await this.view()?.update(call, 'observed');
    const view = this.freeView(call);
    call.signal.throwIfAborted();
    const plan = check(view.root, input, call);
    this.cancel('A newer call took over the form.');

    const { directive, state } = this.setting;
    const toolName = directive.toolname()!;
    const waitMs = directive.toolWait();
    const activation = (this.current = new Activation(view, call, {
      autosubmit: directive.toolautosubmit(),
      waitMs: Number.isNaN(waitMs) ? DEFAULT_WAIT_MS : waitMs,
      setActive: (isActive) => state.active.set(isActive),
      emit: (type) => {
        call.emit(type);
        view.inZone(() => directive[type].emit({ type, toolName }));
      },
    }));
    activation.start(plan);
    return activation.answer;
  }

  async read(call: HandlerCall): Promise<unknown> {
    await this.view()?.update(call);
    const { root } = this.usableView(call);
    call.emit('toolactivated');
    return readValues(root) ?? {};
  }

  cancel(message: string): void {
    this.current?.cancel(message);
  }

  rendered(): void {
    this.current?.rendered();
  }

  private freeView(call: HandlerCall): FormView {
    if (this.current?.isBusy) {
      throw call.failure(
        'busy',
        'The form is serving another call. Try again when that has ended.',
      );
    }
    return this.usableView(call);
  }

  private usableView(call: HandlerCall): FormView {
    const view = this.view();
    if (!view) throw call.failure('cancelled', 'The form left the page. List the tools again.');
    const reason = view.root ? view.unavailable() : 'busy';
    if (reason === 'busy') {
      throw call.failure('busy', 'The form is loading or submitting. Try again in a moment.');
    }
    if (reason === 'hidden') {
      const message = 'The form is not shown to the user now, so it cannot be used.';
      throw call.failure('not_writable', message, { written: [] });
    }
    return view;
  }
}
