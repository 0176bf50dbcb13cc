import type { Injector, WritableSignal } from '@angular/core';
import type { ToolHandler } from 'ngx-model-context/internal';
import type { App } from '../app';
import type { PageLoad } from '../loading/page-load';
import type { InputSchema } from '../schemas/input-schema';
import type { ModelContextEvent } from '../types/events';
import type { ToolInterceptor } from '../types/interceptor';
import type { ToolDefinition } from '../types/tool';

/** What all of an app's calls share. */
export interface CallDeps {
  readonly app: App;
  readonly page: PageLoad;
  readonly interceptors: readonly ToolInterceptor[];
  emit(event: ModelContextEvent): void;
  /** The tools that are listed, each with the owner that serves it. */
  serving(): readonly (ToolOwner & { readonly tool: ServedTool | undefined })[];
  run(tool: ServedTool, owner: ToolOwner, input: unknown, signal: AbortSignal): Promise<unknown>;
}

/** A definition that is ready to be called. */
export interface ServedTool {
  readonly definition: Omit<ToolDefinition, 'execute'>;
  readonly schema: InputSchema;
  readonly handler: ToolHandler;
  readonly exposedTo: readonly string[];
}

/** What a call needs to know of a tool's owner. */
export interface ToolOwner {
  readonly injector: Injector;
  /** Whether it lives as long as the app, and so belongs to no page. */
  readonly isRoot: boolean;
  readonly running: WritableSignal<boolean>;
  runningCalls: number;
  /** Whether the owner still offers a tool of this name. */
  offers(name: string): boolean;
  /** Marks the owner's view, if it has one and is alive. */
  markForCheck(): void;
}
