import { Component, inject, type Provider } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormsModule } from '@angular/forms';
import {
  ActivatedRoute,
  BaseRouteReuseStrategy,
  provideRouter,
  Router,
  RouteReuseStrategy,
  RouterOutlet,
  type Routes,
} from '@angular/router';
import { ReactiveFormTool } from 'ngx-model-context/forms';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { provideNavigationTool } from './provide-navigation-tool';
import { provideRouteTools } from './provide-route-tools';

@Component({ template: '<p>{{ shown }}</p>' })
class Snapshot {
  private readonly route = inject(ActivatedRoute).snapshot;
  readonly shown = this.route.params['slug'] ?? this.route.queryParams['q'] ?? 'none';
}

@Component({
  imports: [FormsModule, ReactiveFormTool],
  template: '<form toolname="save" tooldescription="Saves."><input name="text" ngModel /></form>',
})
class Draft {}

@Component({
  imports: [FormsModule, ReactiveFormTool, RouterOutlet],
  template: `<form toolname="find" tooldescription="Finds."><input name="find" ngModel /></form>
    <router-outlet />`,
})
class Layout {}

@Component({ imports: [RouterOutlet], template: '<router-outlet />' })
class App {}

@Component({ template: '' })
class Bouncer {
  constructor() {
    void inject(Router).navigate(['/login']);
  }
}

const read = { name: 'read', description: 'Reads.', execute: () => 1 };
const routes: Routes = [
  { path: 'lazy', loadChildren: async () => [{ path: 'deep/:id', component: Snapshot }] },
  { path: 'login', title: 'Sign in', component: Snapshot },
  {
    path: '',
    component: Layout,
    children: [
      { path: '', pathMatch: 'full', component: Snapshot },
      {
        path: 'editor/:slug',
        title: 'Editor',
        component: Snapshot,
        providers: [provideRouteTools([read])],
      },
      { path: 'draft', component: Draft },
      { path: 'wall', canActivate: [() => inject(Router).parseUrl('/login')], children: [] },
      {
        path: 'old-wall',
        canActivate: [() => (void inject(Router).navigate(['/login']), false)],
        children: [],
      },
      { path: 'bouncer', component: Bouncer },
      { path: 'shut', canActivate: [() => false], children: [] },
      { path: 'slow', canActivate: [() => new Promise(() => undefined)], children: [] },
      {
        path: 'admin',
        children: [
          { path: '', pathMatch: 'full', redirectTo: 'users' },
          { path: 'users', component: Snapshot },
        ],
      },
    ],
  },
];

const page = (name: string, path = `/${name}`) => ({ name, path, description: `The ${name}.` });
const PAGES = [
  { ...page('home', '/'), query: { q: 'Words to look for.' } },
  page('editor', '/editor/:slug'),
  ...['login', 'draft', 'wall', 'old-wall', 'bouncer', 'shut', 'slow', 'admin'].map((name) =>
    page(name),
  ),
];

async function start({ pages = PAGES, providers = [] as Provider[] } = {}) {
  TestBed.configureTestingModule({
    providers: [
      provideModelContextTesting(),
      provideRouter(routes),
      provideNavigationTool(pages),
      providers,
    ],
  });
  const fixture = TestBed.createComponent(App);
  const router = TestBed.inject(Router);
  await router.navigateByUrl('/');
  const agent = TestBed.inject(TestAgent);
  await agent.listTools();
  const root: HTMLElement = fixture.nativeElement;
  return {
    agent,
    router,
    root,
    open: (page?: string, rest = {}, options = {}) =>
      agent.call('open_page', { page, ...rest }, options),
    shown: () => root.querySelector('p')!.textContent,
  };
}

// The first test compiles the lazy chunks.
jest.setTimeout(30_000);
afterEach(() => jest.restoreAllMocks());

describe('provideNavigationTool', () => {
  it('opens a page, and tells where the user is', async () => {
    const { open } = await start();
    const there = {
      ok: true,
      page: 'editor',
      url: '/editor/a',
      title: 'Editor',
      tools: ['find', 'open_page', 'read'],
    };
    expect(await open('editor', { params: { slug: 'a' } })).toEqual(there);
    expect(await open('editor', { params: { slug: 'a' } })).toEqual(there);
    expect(await open()).toEqual(there);
    expect(await open('admin')).toMatchObject({ ok: true, page: 'admin', url: '/admin/users' });
    expect(await open()).toMatchObject({ ok: true, page: null });
  });

  it.each(['wall', 'old-wall', 'bouncer'])(
    'says that %s led elsewhere, also from there',
    async (name) => {
      const { open } = await start();
      const redirected = {
        ok: false,
        code: 'redirected',
        page: 'login',
        url: '/login',
        title: 'Sign in',
        tools: ['open_page'],
      };
      expect(await open(name)).toMatchObject(redirected);
      expect(await open(name)).toMatchObject(redirected);
    },
  );

  it("tells a guard's no, and a guard that has not answered", async () => {
    const { open } = await start();
    expect(await open('shut')).toMatchObject({ code: 'refused', page: 'home', url: '/' });
    expect(await open('slow')).toMatchObject({ page: 'home', loading: true });
  });

  it('keeps any parameter in one segment', async () => {
    const { open, shown, router } = await start();
    for (const slug of [
      '../admin',
      'a/b',
      '?x=1',
      '(aux:x)',
      'a;b=1',
      '#top',
      '%2e%2e',
      ':slug',
      '//x.test',
    ]) {
      expect(await open('editor', { params: { slug } })).toMatchObject({
        ok: true,
        page: 'editor',
      });
      expect(shown()).toBe(slug);
      expect(
        router.parseUrl(router.url).root.children['primary'].segments.map(({ path }) => path),
      ).toEqual(['editor', slug]);
    }
  });

  it('names what does not fit, and stays', async () => {
    const { open, router } = await start();
    for (const [name, rest, path] of [
      ['editor', {}, 'params.slug'],
      ...['', '.', '..'].map((slug) => ['editor', { params: { slug } }, 'params.slug'] as const),
      ['login', { query: { q: 'x' } }, 'query.q'],
      ['home', { q: 'x' }, 'q'],
      [undefined, { params: { slug: 'a' } }, 'page'],
      ['nowhere', {}, 'page'],
    ] as const) {
      expect(await open(name, rest)).toMatchObject({ code: 'invalid_input', issues: [{ path }] });
    }
    expect(router.url).toBe('/');
  });

  it('renews a component that reads its snapshot, for its own navigations alone', async () => {
    const { open, shown, router, root } = await start();
    const layout = root.querySelector('form');
    await open('home', { query: { q: 'cats' } });
    expect(shown()).toBe('cats');
    await open('editor', { params: { slug: 'a' } });
    await open('editor', { params: { slug: 'b' } });
    expect(shown()).toBe('b');
    expect(root.querySelector('form')).toBe(layout);
    await router.navigateByUrl('/editor/c');
    expect(shown()).toBe('b');
  });

  it("leaves the app's own strategy its views", async () => {
    class Keeper extends BaseRouteReuseStrategy {
      private readonly kept = new Map();
      override shouldDetach = (route) => route.component === Snapshot;
      override store = (route, handle) => void this.kept.set(route.routeConfig, handle);
      override shouldAttach = (route) => !!this.kept.get(route.routeConfig);
      override retrieve = (route) => this.kept.get(route.routeConfig) ?? null;
    }
    const { open, shown, root } = await start({
      providers: [{ provide: RouteReuseStrategy, useValue: new Keeper() }],
    });
    const home = root.querySelector('p');
    await open('editor', { params: { slug: 'a' } });
    await open('editor', { params: { slug: 'b' } });
    expect(shown()).toBe('b');
    await open('home');
    expect(root.querySelector('p')).toBe(home);
  });

  it('asks before it drops what the user has typed, and only then', async () => {
    const { open, root, router } = await start();
    const type = (name: string) => {
      const input = root.querySelector<HTMLInputElement>(`[name=${name}]`)!;
      input.value = 'mine';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    };
    type('find');
    expect(await open('draft')).toMatchObject({ ok: true });
    type('text');
    expect(await open('draft')).toMatchObject({ ok: true });
    expect(await open('home')).toMatchObject({ code: 'declined' });
    expect(router.url).toBe('/draft');
    expect(await open('home', {}, { confirm: true })).toMatchObject({ ok: true, url: '/' });
    expect(await open('login')).toMatchObject({ code: 'declined' });
  });

  it('warns of each path that matches no route, and of none behind loadChildren', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const odd = [
      page('typo', '/editr/:slug'),
      page('long', '/login/now'),
      page('deep', '/lazy/deep/:id'),
    ];
    await start({ pages: [...PAGES, ...odd] });
    expect(warn.mock.calls).toEqual([
      [expect.stringContaining('"/editr/:slug"')],
      [expect.stringContaining('"/login/now"')],
    ]);
  });
});
