import type { DestroyRef, Injector, WritableSignal } from '@angular/core';
import type { App } from '../calls/app';
import type { ToolOwner } from '../calls/served-tool';
import type { ToolStatus } from '../types/registration';
import type { ToolDefinition } from '../types/tool';
import { type PreparedTool, prepareTool } from './prepare-tool';
import type { Registration } from './registration';

let lastAge = 0;

/** One owner's claim to a name. It follows the owner's tool, and tells the owner how it stands. */
export class Claim implements ToolOwner {
  /** Higher for a newer owner. */
  readonly rank = ++lastAge;
  readonly injector: Injector;
  readonly isRoot: boolean;
  readonly running: WritableSignal<boolean>;
  runningCalls = 0;
  tool: PreparedTool | undefined;
  private readonly life: DestroyRef;

  /** `changed` is called with the tool that this claim held before. */
  constructor(
    private readonly registration: Registration,
    private readonly app: App,
    private readonly changed: (claim: Claim, before: PreparedTool | undefined) => void,
  ) {
    this.injector = registration.injector;
    this.running = registration.running;
    this.life = this.injector.get(app.loans.DestroyRef);
    this.isRoot = this.life === app.injector.get(app.loans.DestroyRef);
  }

  start(): void {
    const { source, injector, ended } = this.registration;
    const follower =
      typeof source === 'function'
        ? this.app.loans.effect(() => this.read(source), { injector, manualCleanup: true })
        : this.hold(source);
    ended.addEventListener('abort', () => {
      follower?.destroy();
      this.hold(undefined);
    });
  }

  offers(name: string): boolean {
    return this.tool?.descriptor.name === name;
  }

  markForCheck(): void {
    const { ChangeDetectorRef } = this.app.loans;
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
    this.tool = undefined;
    this.changed(this, before);
  }

  private read(source: () => ToolDefinition | undefined): void {
    const { untracked } = this.app.loans;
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
    try {
      if (definition) this.tool = prepareTool(definition, this.registration.exposedTo);
      else this.setStatus('inactive');
    } catch (cause) {
      this.fail(definition!.name, (cause as Error).message, cause);
    }
    this.changed(this, before);
  }
}
