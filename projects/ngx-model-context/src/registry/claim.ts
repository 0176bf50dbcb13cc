import {
  ChangeDetectorRef,
  DestroyRef,
  effect,
  ElementRef,
  type Injector,
  untracked,
  type WritableSignal,
} from '@angular/core';
import { PAGE_PARTS } from 'ngx-model-context/internal/see';
import type { App } from '../app';
import type { ToolOwner } from '../calls/served-tool';
import type { ToolStatus } from '../types/registration';
import type { ToolDefinition } from '../types/tool';
import type { DomWatch } from './dom-watch';
import { followAttachment } from './follow-attachment';
import { type PreparedTool, prepareTool, type SchemaWriter } from './prepare-tool';
import type { Registration } from './registration';

export interface ClaimDeps {
  readonly app: App;
  readonly views: DomWatch;
  readonly writeSchema: SchemaWriter | undefined;
  /** Gets the tool that the claim held before. */
  changed(claim: Claim, before: PreparedTool | undefined): void;
}

let lastAge = 0;

/** One owner's claim to a name. It follows the owner's tool, and tells the owner how it stands. */
export class Claim implements ToolOwner {
  /** Higher for a newer owner. */
  readonly rank = ++lastAge;
  /** The same for all that one owner registers. */
  readonly owner: object;
  readonly injector: Injector;
  readonly isRoot: boolean;
  readonly running: WritableSignal<boolean>;
  runningCalls = 0;
  tool: PreparedTool | undefined;
  private readonly life: DestroyRef;
  private readonly app: App;
  /** What the owner offers, which counts only while its view is attached. */
  private definition: ToolDefinition | undefined;
  private isDetached = false;

  constructor(
    private readonly registration: Registration,
    private readonly deps: ClaimDeps,
  ) {
    const app = (this.app = deps.app);
    this.injector = registration.injector;
    this.owner = registration.options.signal ?? registration.injector;
    this.running = registration.running;
    this.life = this.injector.get(DestroyRef);
    this.isRoot = this.life === app.injector.get(DestroyRef);
  }

  start(): void {
    const { source, injector, ended } = this.registration;
    const follower =
      typeof source === 'function'
        ? effect(() => this.read(source), { injector, manualCleanup: true })
        : this.hold(source);
    const node = injector.get(ElementRef, null)?.nativeElement;
    const stopFollowing =
      node &&
      followAttachment(node, this.deps.views, (isDetached) => {
        this.isDetached = isDetached;
        this.hold(this.definition);
      });
    const part = { element: node, toolNames: () => [this.tool?.descriptor.name] };
    if (node) PAGE_PARTS.add(part);
    ended.addEventListener('abort', () => {
      PAGE_PARTS.delete(part);
      stopFollowing?.();
      follower?.destroy();
      this.hold(undefined);
    });
  }

  offers(name: string): boolean {
    return this.tool?.descriptor.name === name;
  }

  markForCheck(): void {
    if (!this.life.destroyed) this.injector.get(ChangeDetectorRef, null)?.markForCheck();
  }

  setStatus(status: Exclude<ToolStatus, 'failed'>): void {
    this.registration.status.set(status);
    this.registration.error.set(undefined);
  }

  /** Tells the owner and `ErrorHandler`, once for each reason. */
  fail(name: string, reason: string, cause?: unknown): void {
    const { status, error } = this.registration;
    const message = `${name ? `Tool "${name}"` : 'A tool'} could not be registered: ${reason}`;
    status.set('failed');
    if (error()?.message === message) return;
    error.set(new Error(message, { cause }));
    this.app.report(error());
  }

  /** Gives up the name until the owner's tool changes. */
  withdraw(): void {
    const before = this.tool;
    this.tool = this.definition = undefined;
    this.deps.changed(this, before);
  }

  private read(source: () => ToolDefinition | undefined): void {
    try {
      const definition = source();
      untracked(() => this.hold(definition));
    } catch (cause) {
      untracked(() => {
        const name = this.tool?.descriptor.name ?? source.name;
        this.withdraw();
        this.fail(name, `the function that gives it threw: ${(cause as Error)?.message}`, cause);
      });
    }
  }

  private hold(definition: ToolDefinition | undefined): undefined {
    const before = this.tool;
    this.tool = undefined;
    this.definition = definition;
    try {
      if (!definition || this.isDetached) this.setStatus('inactive');
      else
        this.tool = prepareTool(
          definition,
          this.registration.options.exposedTo,
          this.deps.writeSchema,
        );
    } catch (cause) {
      this.fail(definition!.name, (cause as Error).message, cause);
    }
    this.deps.changed(this, before);
  }
}
