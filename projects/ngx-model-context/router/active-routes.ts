import {
  afterNextRender,
  EnvironmentInjector,
  inject,
  Injectable,
  PendingTasks,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  type ActivatedRoute,
  NavigationCancel,
  NavigationEnd,
  NavigationError,
  NavigationSkipped,
  NavigationStart,
  OutletContext,
  Router,
} from '@angular/router';
import { ModelContextService } from 'ngx-model-context';
import { HostConnection } from 'ngx-model-context/internal';
import { filter, firstValueFrom, map, share } from 'rxjs';

const ENDINGS = [NavigationEnd, NavigationCancel, NavigationError, NavigationSkipped];

/** Follows the router for all route tools, and holds agents back during each navigation. */
@Injectable({ providedIn: 'root' })
export class ActiveRoutes {
  private readonly router = inject(Router);
  private readonly root = inject(EnvironmentInjector);
  private readonly connection = inject(HostConnection);
  private readonly service = inject(ModelContextService);
  private readonly tasks = inject(PendingTasks);

  private readonly endings$ = this.router.events.pipe(
    filter((event) => ENDINGS.some((ending) => event instanceof ending)),
  );

  /** The injectors of the active routes, in every outlet, after each navigation. */
  readonly injectors$ = this.endings$.pipe(
    map(() => this.injectorsUnder(this.router.routerState.root)),
    share(),
  );

  constructor() {
    // The preloader makes a route's injector during `NavigationEnd`, when that navigation is still
    // the current one though no ending will follow. It has gone by the next microtask.
    const current = this.router.currentNavigation();
    void Promise.resolve().then(() => {
      if (current && current.id === this.router.currentNavigation()?.id) this.holdUntilListed();
    });
    this.router.events.pipe(takeUntilDestroyed()).subscribe((event) => {
      if (event instanceof NavigationStart) this.holdUntilListed();
    });
  }

  private injectorsUnder(route: ActivatedRoute): EnvironmentInjector[] {
    // An outlet context is the public way from a route to its injector.
    const context = new OutletContext(this.root);
    context.route = route;
    return [context.injector, ...route.children.flatMap((child) => this.injectorsUnder(child))];
  }

  private holdUntilListed(): void {
    const ended = firstValueFrom(this.endings$, { defaultValue: undefined });
    // A call cannot see the router's own pending task, so this one stands in for it.
    if (this.service.support() === 'available') void ended.then(this.tasks.add());
    this.connection.hold(async () => {
      await ended;
      if (this.root.destroyed) return;
      await new Promise<void>((resolve) => afterNextRender(resolve, { injector: this.root }));
      await this.service.getTools();
    });
  }
}
