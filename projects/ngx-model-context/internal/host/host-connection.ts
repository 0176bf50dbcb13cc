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

  private readonly injector = inject(Injector);

  private readonly zone = inject(NgZone);
  private readonly tasks = inject(PendingTasks);
  /** Taken before the runtime wraps it, so that our own work never counts as the app's loading. */
  private readonly addTask = this.tasks.add.bind(this.tasks);
  private readonly loads = new Map<unknown, { done: Promise<unknown>; loaded?: unknown }>();
  private readonly host = inject(PLATFORM_ID) === 'server' ? undefined : this.connect();

  /**
   * Hands `use` what `loader` gives, loading it once for the app: at once if it is there, else
   * when it arrives. Without a host nothing is loaded and `use` gets `undefined`.
   */
  load<T>(
    loader: (host: Host) => Promise<T | undefined>,
    use: (loaded: T | undefined) => void,
  ): void {
    const { host, loads } = this;
    if (!host) return use(undefined);
    const load = loads.get(loader) ?? {
      done: this.track(async (): Promise<void> => {
        const found = await host;
        load.loaded = found && (await loader(found));
      }),
    };
    loads.set(loader, load);
    if (load.loaded) use(load.loaded as T);
    else this.track(() => load.done.then(() => use(load.loaded as T | undefined)));
  }

  /** Runs work outside the zone, as a pending task. A rejection goes to `ErrorHandler`. */
  track<T>(start: () => Promise<T>): Promise<T | undefined> {
    const end = this.addTask();
    const work: Promise<T | undefined> = this.zone.runOutsideAngular(() =>
      start()
        .catch((error) => {
          if (!this.app.destroyed) this.injector.get(ErrorHandler).handleError(error);
          return undefined;
        })
        .finally(() => {
          this.work.delete(work);
          end();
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
