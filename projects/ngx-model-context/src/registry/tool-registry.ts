import { DestroyRef, type Injector, signal } from '@angular/core';
import type { App } from '../app';
import type { CallRunner } from '../calls/call-runner';
import type { ToolHost } from '../host/tool-host';
import type { ToolStatus } from '../types/registration';
import { Claim, type ClaimDeps } from './claim';
import { clientWarner } from './client-warnings';
import { DomWatch } from './dom-watch';
import type { PreparedTool, SchemaWriter } from './prepare-tool';
import type { Registration } from './registration';
import { type NameSetting, ToolName } from './tool-name';

/**
 * Keeps who owns which name. Changes reach the host in batches, so that an owner who leaves and a
 * look-alike who comes in the same turn cause no `toolchange`.
 */
export class ToolRegistry {
  private readonly names = new Map<string, ToolName>();
  private readonly touched = new Set<string>();
  /** Reactive tools that wait for their first render. */
  private readonly unread = new Set<Claim>();
  private readonly setting: NameSetting;
  private readonly claimDeps: ClaimDeps;
  private readonly warnOfClients = ngDevMode ? clientWarner() : undefined;

  constructor(
    private readonly app: App,
    host: ToolHost,
    runner: CallRunner,
    writeSchema: SchemaWriter | undefined,
  ) {
    const reach = new DomWatch(app, { childList: true, attributes: true });
    this.setting = { app, host, runner, reach, touch: (name) => this.touch(name) };
    const views = new DomWatch(app, { childList: true });
    this.claimDeps = { app, views, writeSchema, changed: (...change) => this.move(...change) };
  }

  add(registration: Registration): void {
    if (registration.ended.aborted) return;
    const claim = new Claim(registration, this.claimDeps);
    this.unread.add(claim);
    claim.start();
  }

  /** For a tool of the library's own, which lives as long as its injector. */
  addFor(
    injector: Injector,
    source: Registration['source'],
    status = signal<ToolStatus>('pending'),
  ): void {
    const owner = injector.get(DestroyRef);
    if (owner.destroyed) return;
    const life = new AbortController();
    owner.onDestroy(() => life.abort());
    const state = { status, error: signal(undefined), running: signal(false) };
    this.add({ ...state, source, injector, options: {}, ended: life.signal });
  }

  serving(): Claim[] {
    return [...this.names.values()].flatMap((name) => name.standing().serving ?? []);
  }

  private move(claim: Claim, before: PreparedTool | undefined): void {
    this.unread.delete(claim);
    if (before) {
      this.names.get(before.descriptor.name)?.claims.delete(claim);
      this.touch(before.descriptor.name);
    }
    if (!claim.tool) return;

    const { name } = claim.tool.descriptor;
    const entry = this.names.get(name) ?? new ToolName(name, this.setting);
    this.names.set(name, entry);
    entry.claims.add(claim);
    this.touch(name);
    const isNewcomer = before?.descriptor.name !== name && entry.claims.size > 1;
    if (ngDevMode && isNewcomer && !claim.tool.handler.clashReason)
      warnIfShared(name, entry, this.app);
  }

  private touch(name: string): void {
    const isScheduled = this.touched.size > 0;
    this.touched.add(name);
    if (!isScheduled) this.app.track(() => this.sync());
  }

  private async sync(): Promise<void> {
    await undefined;
    // A tool that has not been read yet may be the look-alike of one that is leaving.
    const isLeaving = (name: string): boolean => Boolean(this.names.get(name)?.isLeaving);
    if (this.unread.size && !this.app.destroyed && [...this.touched].some(isLeaving)) {
      await this.app.nextRender();
    }

    const touched = [...this.touched];
    this.touched.clear();
    if (this.app.destroyed) return;
    for (const name of touched) {
      const entry = this.names.get(name);
      entry?.sync();
      if (entry?.isUnused) this.names.delete(name);
    }
    if (!this.warnOfClients) return;
    for (const name of touched) {
      for (const { tool } of this.names.get(name)?.claims ?? [])
        this.warnOfClients(tool!, this.names.size);
    }
  }
}

function warnIfShared(name: string, entry: ToolName, app: App): void {
  void app.nextRender().then(() => {
    if (entry.claims.size < 2) return;
    console.warn(
      `Tool "${name}" has ${entry.claims.size} living owners, and only the newest serves. If that is not meant, give each a name of its own.`,
    );
  });
}
