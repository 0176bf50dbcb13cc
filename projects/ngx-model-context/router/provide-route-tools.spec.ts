import { provideLocationMocks } from '@angular/common/testing';
import { ApplicationRef, Component, inject, InjectionToken } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  PreloadAllModules,
  provideRouter,
  Router,
  RouterOutlet,
  RouterPreloader,
  type Routes,
  withAutoCleanupInjectors,
  withPreloading,
} from '@angular/router';
import { HOST_FINDER } from 'ngx-model-context/internal';
import { gate, setUp, tool } from '../src/spec-support/set-up';
import { provideRouteTools } from './provide-route-tools';

@Component({ imports: [RouterOutlet], template: '<router-outlet /><router-outlet name="side" />' })
class Page {}

const PLACE = new InjectionToken<string>('place');
const route = (path: string, rest = {}, name = path) => ({
  path,
  component: Page,
  providers: [
    { provide: PLACE, useValue: path },
    provideRouteTools([tool(name, { execute: () => inject(PLACE) })]),
  ],
  ...rest,
});

describe.each([
  ['plain', []],
  ['with injector clean-up', [withAutoCleanupInjectors()]],
  ['with preloading', [withPreloading(PreloadAllModules)]],
])('provideRouteTools, %s', (_, features) => {
  const start = (...routes: Routes) => startWith([], ...routes);
  function startWith(providers: unknown[], ...routes: Routes) {
    const app = setUp(
      providers,
      provideRouter([{ path: '', component: Page }, ...routes], ...features),
      provideLocationMocks(),
    );
    TestBed.createComponent(Page);
    const router = TestBed.inject(Router);
    const visit = (url: string) => router.navigateByUrl(url).then(app.names, app.names);
    return { ...app, router, visit };
  }

  it("lists tools while the route is active, in the route's injector", async () => {
    const { visit, agent, errors } = start(route('a'), route('b'));
    for (const place of ['a', 'b', 'a']) {
      expect(await visit(place)).toEqual([place]);
      expect(await agent.call(place)).toBe(place);
    }
    expect([await visit('/'), errors]).toEqual([[], []]);
  });

  it('lists nothing while a guard decides, or after it refuses', async () => {
    const { execute, started, finish } = gate();
    const guard = () => execute({}, new AbortController());
    const { visit, names } = start(route('a'), route('admin', { canActivate: [guard] }));
    await visit('a');
    const refused = visit('admin');
    await started;
    expect(await names()).toEqual(['a']);
    finish(false);
    expect(await refused).toEqual(['a']);
  });

  it.each([
    ['canMatch', { canMatch: [() => false] }],
    ['a redirect', { canActivate: [() => inject(Router).parseUrl('/')] }],
    ['a resolver that throws', { resolve: { data: () => Promise.reject(new Error()) } }],
  ])('lists nothing after %s', async (_, rest) => {
    expect(await start(route('admin', rest)).visit('admin')).toEqual([]);
  });

  it('keeps the tools of a route that may not be left', async () => {
    const { visit } = start(route('a', { canDeactivate: [() => false] }), route('b'));
    await visit('a');
    expect(await visit('b')).toEqual(['a']);
  });

  it('serves lazy children, routes without a component and named outlets', async () => {
    const loadChildren = jest.fn(async () => [route('x'), route('y')]);
    const { visit, names } = start(
      route('a', { component: undefined, loadChildren }),
      route('help', { outlet: 'side' }),
    );
    await visit('/');
    if (_ === 'with preloading')
      await TestBed.inject(RouterPreloader)
        .preload()
        .forEach(() => undefined);
    expect(loadChildren).toHaveBeenCalledTimes(_ === 'with preloading' ? 1 : 0);
    expect(await names()).toEqual([]);
    expect(await visit('/a/x(side:help)')).toEqual(['a', 'help', 'x']);
    expect(await visit('/a/y')).toEqual(['a', 'y']);
  });

  it('holds the host from the first navigation when it is also in the root', async () => {
    const { visit } = startWith([provideRouteTools([])], route('a'), {
      path: 'plain',
      component: Page,
    });
    const host = TestBed.inject(HOST_FINDER)()!;
    const holds: Promise<unknown>[] = [];
    host.waitForToolsUntil = (hold) => holds.push(hold.then(() => host.getTools!()));
    await visit('plain');
    expect(await Promise.all(holds.splice(0))).toEqual([[]]);
    await visit('a');
    expect(await Promise.all(holds)).toMatchObject([[{ name: 'a' }]]);
  });

  it('holds nothing when the preloader makes an unvisited route at the end of a navigation', async () => {
    const routes = [{ path: '', component: Page }, route('unvisited')];
    setUp(provideRouter(routes, withPreloading(PreloadAllModules)), provideLocationMocks());
    const holds: Promise<unknown>[] = [];
    TestBed.inject(HOST_FINDER)()!.waitForToolsUntil = (hold) => holds.push(hold);
    TestBed.inject(RouterPreloader).setUpPreloading();
    await TestBed.inject(Router).navigateByUrl('/');
    await TestBed.inject(ApplicationRef).whenStable();
    expect(holds).toEqual([]);
  });

  it('causes no toolchange for a new parameter or a look-alike', async () => {
    const { visit, agent, events } = start(route('a/:id', {}, 'same'), route('b', {}, 'same'));
    for (const url of ['a/1', 'a/2', 'b']) await visit(url);
    expect(events).toEqual(['toolchange']);
    expect(await agent.call('same')).toBe('b');
  });

  it("delivers the result of a tool that leaves its route, with the next route's tools listed", async () => {
    const execute = () => void inject(Router).navigateByUrl('b');
    const providers = [provideRouteTools([tool('leave', { execute })])];
    const { visit, agent, service } = start(route('a', { providers }), route('b'));
    await visit('a');
    expect(await agent.call('leave')).toEqual({ ok: true });
    expect(await service.getTools()).toMatchObject([{ name: 'b' }]);
  });
});
