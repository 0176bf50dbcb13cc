import {
  afterEveryRender,
  afterNextRender,
  DestroyRef,
  effect,
  EnvironmentInjector,
  type Injector,
  isDevMode,
  untracked,
  type WritableSignal,
} from '@angular/core';
import type { JsonSchema, ModelContextService, ToolStatus } from 'ngx-model-context';
import { type FieldReport, FormReports, type HostConnection } from 'ngx-model-context/internal';
import type { ModelSource } from '../models/form-model';
import { FormCalls } from './form-calls';
import type { FormToolBase } from '../api/form-tool-base';
import { fillTool, readTool } from './form-tools';
import { FormView } from './form-view';
import { knownSecrets } from './survey/known-secrets';
import { reportFields } from './survey/report';
import { inputSchemaOf } from './survey/survey';

/** What a directive hands to the engine. */
export interface SessionSetting {
  readonly directive: FormToolBase;
  readonly state: {
    readonly active: WritableSignal<boolean>;
    readonly status: WritableSignal<ToolStatus>;
    readonly inputSchema: WritableSignal<JsonSchema | undefined>;
  };
  readonly element: HTMLFormElement;
  readonly injector: Injector;
  readonly service: ModelContextService;
  readonly connection: HostConnection;
  /** The changes to the form's inputs from before the engine had loaded. */
  readonly earlyChanges: MutationRecord[];
}

/** Serves one directive: it follows its form and its inputs, and keeps its tools registered. */
export class FormSession {
  private readonly calls: FormCalls;
  private readonly warned = new Set<string>();
  private view: FormView | undefined;
  private served: { identity: unknown; name: unknown; read: unknown } | undefined;
  private hasInputs = false;
  private schemaText = '';
  private isHeldBack = false;

  constructor(
    private readonly setting: SessionSetting,
    private readonly source: ModelSource,
  ) {
    const { directive, state, injector, service, connection } = setting;
    this.calls = new FormCalls(setting, () => this.view);

    const { sources } = injector.get(FormReports);
    const report = (name: string): FieldReport[] | undefined =>
      name === directive.toolname() && this.view?.root ? reportFields(this.view.root) : undefined;
    sources.add(report);
    injector.get(DestroyRef).onDestroy(() => sources.delete(report));

    untracked(() => {
      const ref = service.registerTool(() => fillTool(directive, this.calls), { injector });
      service.registerTool(() => readTool(directive, this.calls), { injector });
      effect(
        () => {
          this.hasInputs = true;
          state.status.set(ref.status());
        },
        { injector },
      );
      afterEveryRender(() => this.rendered(), { injector });
      // Until the next render the tools are not registered, and `getTools()` should wait for them.
      const root = { injector: injector.get(EnvironmentInjector) };
      void connection.track(() => new Promise<void>((done) => afterNextRender(done, root)));
    });
  }

  cancel(message: string): void {
    untracked(() => this.calls.cancel(message));
  }

  close(): void {
    this.cancel('The form left the page before any submit was seen.');
    this.view?.close();
    this.view = undefined;
  }

  private rendered(): void {
    if (!this.hasInputs) return;
    const { directive, state } = this.setting;
    const name = directive.tooldescription() && directive.toolname();
    const now = { identity: name && this.source.identity(), name, read: directive.toolRead() };
    const before = this.served;
    this.served = now;

    if (now.identity !== before?.identity || now.name !== before?.name) {
      this.cancel('The page moved to another form before any submit was seen.');
    }
    if (now.identity !== before?.identity) {
      this.view?.close();
      this.view = now.identity ? this.openView() : undefined;
      if (!this.view) {
        this.schemaText = '';
        state.inputSchema.set(undefined);
      }
    }
    if (now.read !== before?.read) this.view?.survey.refresh('always');
    else this.view?.survey.rendered();
    if (this.view && this.isHeldBack) this.publish(this.view);
    this.calls.rendered();
  }

  private openView(): FormView {
    const { directive, element, injector, connection } = this.setting;
    const view: FormView = new FormView(this.source, {
      element,
      injector,
      options: () => ({
        listsRequired: !directive.toolRead(),
        secrets: knownSecrets(connection, directive.toolname()),
      }),
      track: (work) => connection.track(work),
      warn: (message) => this.warn(message),
      surveyed: () => this.publish(view),
    });
    return view;
  }

  /** While the form is busy, the last schema stands. */
  private publish(view: FormView): void {
    this.isHeldBack = Boolean(this.schemaText) && view.unavailable() === 'busy';
    if (this.isHeldBack) return;
    const schema = inputSchemaOf(view.root);
    const text = JSON.stringify(schema);
    if (text !== this.schemaText) this.setting.state.inputSchema.set(schema);
    this.schemaText = text;
  }

  private warn(message: string): void {
    if (!isDevMode() || this.warned.has(message)) return;
    this.warned.add(message);
    console.warn(`Form tool "${this.setting.directive.toolname()}": ${message}`);
  }
}
