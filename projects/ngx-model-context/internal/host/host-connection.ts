import {
  DestroyRef,
  DOCUMENT,
  ErrorHandler,
  inject,
  Injectable,
  Injector,
  NgZone,
  PendingTasks,
  PLATFORM_ID,
  signal,
} from '@angular/core';
import { HOST_FINDER, POLYFILL_LOADER } from './find-host';
import type { Host } from './host';

/** A request of `HttpClient`, a `resource`'s load, or a task of the app's own. */
interface PendingTask {
  end?(): void;
}

interface Load {
  readonly done: Promise<unknown>;
  loaded?: unknown;
  error?: Error;
}

/**
 * Finds the host and, only where there is one, loads the code that agents need.
 * Every browser downloads this class, so whatever can wait belongs in that code.
 */
@Injectable({ providedIn: 'root' })
export class HostConnection {
  readonly support = signal<'available' | 'loading' | 'unsupported' | 'insecure' | 'blocked'>(
    'unsupported',
  );
  readonly app = inject(DestroyRef);
  /** The loading and registering that is under way. */
  readonly work = new Set<Promise<unknown>>();
  /** The app's open pending tasks. Its first requests begin before any lazy code is there. */
  readonly tasks = new Set<PendingTask>();
  onTask: ((task: PendingTask) => void) | undefined;

  private readonly injector = inject(Injector);
  private readonly zone = inject(NgZone);
  private readonly pending = inject(PendingTasks);
  /** From before the wrapper, so that our own work never counts as the app's loading. */
  private readonly addTask = this.pending.add.bind(this.pending);
  /** A server-rendered page replays early clicks once it is first stable, which we must not delay. */
  isHydrating = !!inject(DOCUMENT).querySelector('[ng-server-context]');
  private readonly loads = new Map<unknown, Load>();
  readonly host = inject(PLATFORM_ID) === 'server' ? undefined : this.connect();

  constructor() {
    if (!this.host) return;
    // `isStable` alone cannot tell a slow server from a page that polls.
    this.pending.add = () => {
      const remove = this.addTask();
      const task: PendingTask = {};
      this.tasks.add(task);
      this.onTask?.(task);
      return () => {
        remove();
        this.tasks.delete(task);
        task.end?.();
      };
    };
  }

  /**
   * Hands `use` what `loader` gives, loading it once for the app: at once if it is there, else
   * when it arrives. Without a host nothing is loaded and `use` gets `undefined`.
   *
   * With `failed`, a load that fails is tried again after `retryMs`, then after twice that and so
   * on, and `failed` hears of each failure. Without it, `use` gets `undefined`.
   */
  load<T>(
    loader: (host: Host) => Promise<T | undefined>,
    use: (loaded: T | undefined) => void,
    failed?: (error: Error) => void,
    retryMs = 1000,
  ): void {
    const { host, loads } = this;
    if (!host) return use(undefined);
    const load: Load = loads.get(loader) ?? {
      done: this.track(async (): Promise<void> => {
        try {
          const found = await host;
          load.loaded = found && (await loader(found));
        } catch (error) {
          loads.delete(loader);
          throw (load.error = error as Error);
        }
      }),
    };
    loads.set(loader, load);
    if (load.loaded) return use(load.loaded as T);
    this.track(async () => {
      await load.done;
      if (!load.error || !failed) return use(load.loaded as T | undefined);
      failed(load.error);
      setTimeout(() => this.app.destroyed || this.load(loader, use, failed, retryMs * 2), retryMs);
    });
  }

  /** Runs work outside the zone, as a pending task. A rejection goes to `ErrorHandler`. */
  track<T>(start: () => Promise<T>): Promise<T | undefined> {
    const end = this.isHydrating ? undefined : this.addTask();
    const work: Promise<T | undefined> = this.zone.runOutsideAngular(() =>
      start()
        .catch((error) => {
          if (!this.app.destroyed) this.injector.get(ErrorHandler).handleError(error);
          return undefined;
        })
        .finally(() => {
          this.work.delete(work);
          end?.();
        }),
    );
    this.work.add(work);
    return work;
  }

  /** Asks agents to wait with reading the list until the promise from `until` settles. */
  hold(until: () => Promise<unknown>): void {
    this.host
      ?.then((host) => host?.waitForToolsUntil?.(until()))
      // It throws under a policy denial, which `support` reports.
      .catch(() => undefined);
  }

  private connect(): Promise<Host | undefined> | undefined {
    const find = inject(HOST_FINDER);
    const polyfill = inject(POLYFILL_LOADER, { optional: true });
    const look = (): Host | undefined => {
      const host = find();
      this.support.set(host ? 'available' : 'unsupported');
      return host;
    };

    const host = look();
    if (host) return Promise.resolve(host);
    if (inject(DOCUMENT).defaultView?.isSecureContext === false) this.support.set('insecure');
    else if (polyfill) {
      this.support.set('loading');
      return this.track(async () => polyfill()).then(look);
    }
    return undefined;
  }
}
