import { afterNextRender, EnvironmentInjector, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  type ActivatedRoute,
  NavigationCancel,
  NavigationEnd,
  NavigationError,
  NavigationStart,
  OutletContext,
  Router,
} from '@angular/router';
import { ModelContextService } from 'ngx-model-context';
import { HostConnection } from 'ngx-model-context/internal';
import { filter, firstValueFrom, map, share } from 'rxjs';

const ENDINGS = [NavigationEnd, NavigationCancel, NavigationError];

/** Follows the router for all route tools, and holds agents back during each navigation. */
@Injectable({ providedIn: 'root' })
export class ActiveRoutes {
  private readonly router = inject(Router);
  private readonly root = inject(EnvironmentInjector);
  private readonly connection = inject(HostConnection);
  private readonly service = inject(ModelContextService);

  private readonly endings$ = this.router.events.pipe(
    filter((event) => ENDINGS.some((ending) => event instanceof ending)),
  );

  /** The injectors of the active routes, in every outlet, after each navigation. */
  readonly injectors$ = this.endings$.pipe(
    map(() => this.injectorsUnder(this.router.routerState.root)),
    share(),
  );

  constructor() {
    if (this.router.currentNavigation()) this.holdUntilListed();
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
    this.connection.hold(async () => {
      await ended;
      if (this.root.destroyed) return;
      await new Promise<void>((resolve) => afterNextRender(resolve, { injector: this.root }));
      await this.service.getTools();
    });
  }
}
