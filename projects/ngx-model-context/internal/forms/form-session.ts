import { afterEveryRender, effect, EnvironmentInjector, untracked } from '@angular/core';
import { ɵregisterTool } from 'ngx-model-context';
import { isOnPage } from 'ngx-model-context/internal/see';
import { advise } from './advice';
import type { FormCalls } from './calls/form-calls';
import { endEarlyWatch, secretsOf } from './early-watch';
import { CALL_CODE, fillTool, readTool } from './form-tools';
import { FormView } from './form-view';
import type { ModelSource } from './models/form-model';
import { ServedForm } from './served-form';
import type { SessionSetting } from './session-setting';
import { adviseOnSteps } from './step-advice';
import { inputSchemaOf } from './survey/survey';

/** Serves one directive: it follows its form and its inputs, and keeps its tools registered. */
export class FormSession {
  /** There from the first call on. */
  private calls: FormCalls | undefined;
  private readonly warned = new Set<string>();
  private form: ServedForm | undefined;
  private served: { identity: unknown; name: unknown; read: unknown } | undefined;
  private hasInputs = false;
  private schemaText = '';
  private isSchemaPostponed = false;

  constructor(
    private readonly setting: SessionSetting,
    private readonly source: ModelSource,
  ) {
    const { state, injector, connection } = setting;
    const calls = (): FormCalls => (this.calls ??= new CALL_CODE.module.FormCalls(() => this.form));

    untracked(() => {
      const isThere = isOnPage(setting.element, injector);
      const whileThere = (tool: typeof fillTool) => (): ReturnType<typeof tool> =>
        isThere() ? tool(setting, calls) : undefined;
      ɵregisterTool(whileThere(fillTool), injector, state.status);
      ɵregisterTool(whileThere(readTool), injector);
      // An effect first runs once the directive's inputs are set.
      effect(() => (this.hasInputs = true), { injector });
      afterEveryRender(() => this.rendered(), { injector });
      // Until the next render the tools are not registered, and `getTools()` should wait for them.
      const root = { injector: injector.get(EnvironmentInjector) };
      const render = (done: () => void): void => {
        const hook = afterEveryRender(() => (hook.destroy(), done()), root);
      };
      void connection.track(() => new Promise<void>(render));
    });
  }

  cancel(): void {
    untracked(() => this.calls?.cancel());
  }

  undo(): void {
    const { form, calls } = this;
    if (!form?.view.root || !calls) return this.cancel();
    const { undo, calledForm } = CALL_CODE.module;
    untracked(() => undo(calledForm(form), () => calls.cancel()));
  }

  close(): void {
    untracked(() => this.calls?.interrupt('removed'));
    this.form?.close();
    this.form = undefined;
    endEarlyWatch(this.setting);
  }

  private rendered(): void {
    if (!this.hasInputs) return;
    const { directive, state } = this.setting;
    const name = directive.tooldescription() && directive.toolname();
    const now = { identity: name && this.source.identity(), name, read: directive.toolRead() };
    const before = this.served;
    this.served = now;

    if (now.identity !== before?.identity || now.name !== before?.name) {
      this.calls?.interrupt('replaced');
    }
    if (now.identity !== before?.identity) {
      this.form?.close();
      this.form = now.identity ? this.openForm() : undefined;
      if (!this.form) {
        this.schemaText = '';
        state.inputSchema.set(undefined);
      }
    }
    if (!this.form) endEarlyWatch(this.setting);
    if (now.read !== before?.read) this.form?.view.survey.refresh('everything');
    else this.form?.view.survey.rendered();
    if (this.form && this.isSchemaPostponed) this.publish(this.form.view);
    this.form?.agentsPart?.rendered();
  }

  private openForm(): ServedForm {
    const { directive, element, injector, connection } = this.setting;
    const view: FormView = new FormView(this.source, {
      element,
      injector,
      options: () => ({
        listsRequired: !directive.toolRead(),
        secrets: secretsOf(this.setting),
      }),
      track: (work) => connection.track(work),
      warn: (message) => this.warn(message),
      surveyed: () => {
        endEarlyWatch(this.setting);
        this.publish(view);
        if (view.survey.layout.sections) this.form?.buttons.lastSave();
        if (ngDevMode && this.form) {
          advise(this.form);
          adviseOnSteps(this.form);
        }
      },
    });
    return new ServedForm(view, this.setting, (message) => this.warn(message));
  }

  /** While the form is busy, the last schema stands. */
  private publish(view: FormView): void {
    this.isSchemaPostponed = Boolean(this.schemaText) && view.isBusy();
    if (this.isSchemaPostponed) return;
    const schema = inputSchemaOf(view.root);
    const text = JSON.stringify(schema);
    if (text !== this.schemaText) this.setting.state.inputSchema.set(schema);
    this.schemaText = text;
  }

  private warn(message: string): void {
    if (!ngDevMode || this.warned.has(message)) return;
    this.warned.add(message);
    console.warn(`Form tool "${this.setting.directive.toolname()}": ${message}`);
  }
}
