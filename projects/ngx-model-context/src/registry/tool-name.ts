import type { App } from '../app';
import type { CallRunner } from '../calls/call-runner';
import { toolGone } from '../calls/failure';
import type { Listing } from '../host/listing';
import type { ToolHost } from '../host/tool-host';
import type { Claim } from './claim';
import type { DomWatch } from './dom-watch';
import type { PreparedTool } from './prepare-tool';

export interface NameSetting {
  readonly app: App;
  readonly host: ToolHost;
  readonly runner: CallRunner;
  /** Hears of whatever may put an owner in or out of reach. */
  readonly reach: DomWatch;
  /** Asks for another `sync()` of this name. */
  touch(name: string): void;
}

interface Listed {
  readonly signature: string;
  readonly listing: Listing;
  /** The host's answer, once it has come. */
  isReady?: boolean;
}

/** One name: who claims it, who serves it, and what the host has been told. */
export class ToolName {
  readonly claims = new Set<Claim>();
  private listed: Listed | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly name: string,
    private readonly setting: NameSetting,
  ) {}

  get isUnused(): boolean {
    return !this.claims.size && !this.listed;
  }

  /** Whether the next `sync()` would take a listed tool away. */
  get isLeaving(): boolean {
    return !this.claims.size && Boolean(this.listed);
  }

  /** Brings the host and the owners up to date. The host hears only of a change in signature. */
  sync(): void {
    const { serving, rivals } = this.standing();
    this.watchReach(serving, rivals);
    if (this.listed?.signature !== serving?.tool?.signature) this.relist(serving?.tool);

    for (const claim of this.claims) {
      if (rivals.includes(claim)) {
        claim.fail(this.name, claim.tool!.handler.clashReason!);
      } else if (claim !== serving) claim.setStatus('shadowed');
      else if (this.listed?.isReady === undefined) claim.setStatus('pending');
      else claim.setStatus(this.listed.isReady ? 'registered' : 'inactive');
    }
  }

  /** The newest owner in reach serves, unless it has a rival. With none in reach, the newest does. */
  standing(): { serving: Claim | undefined; rivals: Claim[] } {
    if (this.claims.size < 2) return { serving: this.claims.values().next().value, rivals: [] };
    const claims = [...this.claims].sort((a, b) => b.rank - a.rank);
    const inReach = claims.filter(({ tool }) => tool!.handler.isInReach?.() ?? true);
    const exclusive = inReach.filter(({ tool }) => tool!.handler.clashReason);
    const rivals = exclusive.length > 1 ? exclusive : [];
    const serving = inReach.length ? inReach.find((claim) => !rivals.includes(claim)) : claims[0];
    return { serving, rivals };
  }

  /** A dialog that opens over one of two forms settles which of them serves. */
  private watchReach(serving: Claim | undefined, rivals: Claim[]): void {
    this.stopWatching?.();
    const { claims, setting } = this;
    if (claims.size < 2 || ![...claims].some(({ tool }) => tool!.handler.isInReach)) return;
    this.stopWatching = setting.reach.listen(() => {
      const now = this.standing();
      if (now.serving !== serving || now.rivals.length !== rivals.length) setting.touch(this.name);
    });
  }

  private relist(tool: PreparedTool | undefined): void {
    const { app, host, touch } = this.setting;
    const pinned = this.listed?.listing.pinned;
    if (pinned) {
      // Only the delivery is a pending task: a running call is none.
      const retry = (): Promise<void> => pinned.delivered.then(() => touch(this.name));
      return void pinned.answer.then(() => app.track(retry));
    }

    this.listed?.listing.remove();
    this.listed = undefined;
    if (!tool) return;

    const { signature, exposedTo } = tool;
    const listing = host.list(
      tool,
      (input, signal) => app.zone.runOutsideAngular(() => this.call(exposedTo, input, signal)),
      () => this.standing().serving?.owner,
    );
    const listed: Listed = (this.listed = { signature, listing });
    app.track(async () => {
      try {
        listed.isReady = await listing.ready;
        if (this.listed === listed) touch(this.name);
      } catch (cause) {
        // A late refusal of an older listing says nothing of the one that replaced it.
        if (this.listed === listed) this.refused(signature, cause as Error);
      }
    });
  }

  private refused(signature: string, cause: Error): void {
    this.listed = undefined;
    this.setting.touch(this.name);
    const fix =
      cause?.name === 'InvalidStateError'
        ? ' If another script, app or <form toolname> on the page has this name, rename one of them.'
        : '';
    for (const claim of [...this.claims].filter(({ tool }) => tool?.signature === signature)) {
      claim.withdraw();
      claim.fail(this.name, `the browser refused it (${cause?.message}).${fix}`, cause);
    }
  }

  private async call(
    callers: readonly string[],
    input: unknown,
    signal: AbortSignal,
  ): Promise<unknown> {
    const claim = this.standing().serving;
    // While a listing waits to be replaced, it must not lend its callers to another owner's tool.
    const tool = claim?.tool;
    if (!tool || callers.some((origin) => !tool.exposedTo.includes(origin))) return toolGone();
    return this.setting.runner.run(tool, claim, input, signal);
  }
}
