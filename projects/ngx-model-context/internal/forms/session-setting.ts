import type { Injector, WritableSignal } from '@angular/core';
import type { JsonSchema, ToolAnnotations, ToolStatus } from 'ngx-model-context';
import type { HostConnection } from 'ngx-model-context/internal';

type Text = () => string | null | undefined;

interface Output {
  emit(event: { type: 'toolactivated' | 'toolcancel'; toolName: string }): void;
}

/** A directive's inputs and outputs. */
export interface FormDirective {
  readonly toolname: Text;
  readonly tooldescription: Text;
  readonly toolRead: Text;
  readonly toolTitle: Text;
  inputSchema(): JsonSchema | undefined;
  toolautosubmit(): boolean;
  toolAutosave(): boolean;
  toolBusy(): boolean;
  toolWait(): number;
  toolAnnotations(): ToolAnnotations | null | undefined;
  toolExposedTo(): readonly string[] | null | undefined;
  readonly toolactivated: Output;
  readonly toolcancel: Output;
  cancel(): void;
}

/** What a directive hands to the engine. */
export interface SessionSetting {
  readonly directive: FormDirective;
  readonly state: {
    readonly active: WritableSignal<boolean>;
    readonly status: WritableSignal<ToolStatus>;
    readonly inputSchema: WritableSignal<JsonSchema | undefined>;
  };
  readonly element: HTMLElement;
  readonly injector: Injector;
  readonly connection: HostConnection;
  /** The changes to the form's inputs from before the engine had loaded. */
  readonly early: { readonly observer?: MutationObserver; readonly records: MutationRecord[] };
}

/** What a directive keeps of the engine. */
export interface Session {
  cancel(): void;
  undo(): void;
  close(): void;
}

/** The lazy code for one kind of form. `handed` is that kind's source, with what it needs of Angular. */
export interface Engine {
  serve(setting: SessionSetting, handed: object): Session | undefined;
}
