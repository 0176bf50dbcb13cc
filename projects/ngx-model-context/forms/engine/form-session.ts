import {
  afterEveryRender,
  afterNextRender,
  effect,
  EnvironmentInjector,
  type Injector,
  isDevMode,
  untracked,
  type WritableSignal,
} from '@angular/core';
import type { JsonSchema, ModelContextService, ToolStatus } from 'ngx-model-context';
import type { HostConnection } from 'ngx-model-context/internal';
import type { ModelSource } from '../models/form-model';
import { FormCalls } from './form-calls';
import type { FormToolBase } from '../api/form-tool-base';
import { fillTool, readTool } from './form-tools';
import { FormView } from './form-view';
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
    this.view?.look({ anyway: now.read !== before?.read });
    if (this.view && this.isHeldBack) this.publish(this.view);
    this.calls.rendered();
  }

  private openView(): FormView {
    const { directive, element, injector } = this.setting;
    const view: FormView = new FormView(this.source, {
      element,
      injector,
      listsRequired: () => !directive.toolRead(),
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
