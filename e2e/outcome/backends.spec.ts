import { expect, type Form, openApp, save, test } from './support/fixture';

const TOOLS = ['save', 'press', 'note'] as const;
const names = ({ rows }) => rows.map(({ cells }) => cells.Name);

async function search(form: Form, name: string, backend: object = {}) {
  await form.set({ backend });
  return form.call({ filter: { name } }, 'rows');
}

test('a save that the server took, and whose form went, is saved with no caveat', async ({
  form,
  page,
  stored,
}) => {
  await openApp(form);
  expect(await save(form, 'save', 'good', { resets: 'afterSuccess' })).toEqual({
    ok: true,
    status: 'saved',
    accepted: true,
    page: { url: page.url(), title: '', messages: [] },
  });
  await form.inPage((w) => (w.page.store = () => undefined));
  expect((await save(form, 'save', 'good 2')).message).toContain('nothing was seen to happen');
  expect(stored).toEqual(['good']);
});

test('GraphQL errors, an envelope and a sign-in page are no success', async ({ form }) => {
  await openApp(form);
  for (const client of ['httpFetch', 'httpXhr', 'fetch']) {
    for (const tool of TOOLS) {
      const code = async (plan, style) =>
        (await save(form, tool, `${plan} ${style} ${client}`, { style, client })).code;
      expect(await code('refused', 'graphql'), client).toBe('request_failed');
      expect(await code('broken', 'envelope'), client).toBe('outcome_unknown');
      expect(await code('signin', 'rest'), client).toBe('request_failed');
    }
    const code = async (plan, style) =>
      (await search(form, `${plan} ${style} ${client}`, { style, client })).code;
    expect(await code('refused', 'graphql'), client).toBe('request_failed');
    expect(await code('broken', 'envelope'), client).toBe('outcome_unknown');
    expect(names(await search(form, client, { style: 'graphql', client }))).toEqual([
      `${client} 1`,
      `${client} 2`,
    ]);
  }
});

test('another origin counts, and a replaced search is no failure', async ({ form }) => {
  await openApp(form);
  const backend = { client: 'fetch', isElsewhere: true };
  expect(await save(form, 'press', 'forbidden', backend)).toMatchObject({
    code: 'request_failed',
    status: 403,
  });
  expect(names(await search(form, 'good 400ms', backend))).toEqual([
    'good 400ms 1',
    'good 400ms 2',
  ]);
  expect(names(await search(form, 'new', { replaces: true }))).toEqual(['new 1', 'new 2']);
  expect(await save(form, 'save', 'good', { tracks: 429, resets: 'afterSuccess' })).toMatchObject({
    status: 'saved',
  });
});

for (const kind of ['signal', 'reactive'] as const) {
  test.describe(kind, () => {
    test.use({ kind });

    test('a client that took hold of fetch at start-up is heard when it fails', async ({
      form,
    }) => {
      await form.open(() => ({
        model: { name: '' },
        template: `<input field="name" />`,
        setUp: (page) => {
          const held = fetch.bind(window);
          page.post = async (what) => {
            const reply = await held(`/api/rest/${what}`, {
              method: 'POST',
              body: JSON.stringify(page.m()),
            });
            return what === 'rows' ? reply.json() : undefined;
          };
        },
        // A Signal Form's action waits for it, and a handler does not.
        action: (page) => page.post('save'),
        page: `<form bare toolname="save" tooldescription="Saves." toolautosubmit
          (submit)="form.controls && post('save')"><slot /></form>`,
      }));
      await form.inPage((w) => w.page.post('rows'));
      expect((await form.call({ name: 'refused 100ms' })).code).toBe('outcome_unknown');
      expect(await form.inPage((w) => 'then' in w.Response.prototype)).toBe(false);
    });
  });
}

test('two uploads to one URL are no retry', async ({ form }) => {
  await form.open(() => ({
    model: {},
    template: '',
    setUp: (page) =>
      (page.upload = async () => {
        for (const name of ['large', 'good']) {
          const body = new FormData();
          body.append('file', new File(['x'], name));
          await fetch('/api/rest/save', { method: 'POST', body });
        }
      }),
    page: `<button toolname="upload" tooldescription="Uploads." (click)="upload()">Upload</button>`,
  }));
  expect(await form.call({}, 'upload')).toMatchObject({
    code: 'request_failed',
    status: 413,
    message: expect.stringContaining('may have been saved'),
  });
});

test('a retry after 2 s is waited for, and a save over a socket is never denied', async ({
  form,
  stored,
}) => {
  await openApp(form);
  expect(await save(form, 'press', 'busy for a while', { retryMs: 2000 })).toMatchObject({
    ok: true,
    accepted: true,
  });
  const answer = await save(form, 'save', 'good', { style: 'socket', tracks: 429 });
  expect(answer.message).not.toContain('not saved');
  expect(stored).toEqual(['busy for a while', 'good']);
});

test("a toast's timer does not hold up a failure", async ({ form, page }) => {
  await form.open((kit) => ({
    model: {},
    template: '',
    setUp: (page) => {
      const send = kit.injectSend();
      const warn = () => {
        page.set({ alert: 'Refused' });
        setTimeout(() => page.set({ alert: '' }), 6000);
      };
      page.go = () => send('refused').subscribe({ error: warn });
    },
    page: `<button toolname="go" tooldescription="Goes." (click)="go()">Go</button><p role="alert">{{ s().alert }}</p>`,
  }));
  expect((await form.call({}, 'go')).message).toContain('It was not saved');
  await expect(page.getByRole('alert')).toHaveText('Refused');
});

test("a row's missing picture is no failure of the rows", async ({ form }) => {
  await openApp(form);
  await form.inPage((w) => {
    const { set } = w.page;
    w.page.set = (state) => {
      if (state.rows) void fetch('/api/track/404');
      set.call(w.page, state);
    };
  });
  expect(names(await search(form, 'good'))).toEqual(['good 1', 'good 2']);
});

for (const client of ['httpFetch', 'httpXhr']) {
  test(`respondTo tells a failed request as no code would, with ${client}`, async ({ form }) => {
    await form.open((kit) => ({
      model: { name: '' },
      template: `<input field="name" />`,
      setUp: (page) => {
        const send = kit.injectSend();
        page.go = (event) =>
          send(page.m().name, page.s().backend)
            .pipe(kit.respondTo(event))
            .subscribe({ error: () => page.set({ alert: 'Refused' }) });
      },
      page: `<form bare toolname="save" tooldescription="Saves." toolautosubmit (submit)="go($event)"><slot /></form><p role="alert">{{ s().alert }}</p>`,
    }));
    expect(await save(form, 'save', 'refused', { client })).toMatchObject({
      code: 'request_failed',
      status: 422,
      page: { messages: ['Refused'] },
    });
    expect(await save(form, 'save', 'good', { client })).toEqual({ id: 7 });
  });
}

test("withRequestReader gives the server's reasons and results", async ({ form }) => {
  await form.open((kit) => ({
    model: { name: '' },
    template: `<input field="name" />`,
    state: {
      features: [
        kit.withRequestReader(({ method, url, status, body }) => {
          (window as any).read = { method, url, status, zone: Boolean(kit.inject(kit.NgZone)) };
          if (url.includes('/track/')) return 'ignore';
          if (url.endsWith('/rows')) return 'read';
          if (body.code)
            return new kit.ToolError(body.msg, { issues: [{ path: 'name', message: 'taken' }] });
          return { result: body.data };
        }),
      ],
    },
    setUp: kit.appOf,
    page: `<form bare toolname="save" tooldescription="Saves." toolautosubmit (submit)="store(m().name)"><slot /></form>
      <button toolname="press" tooldescription="Looks." (click)="search('good')">Look</button>`,
  }));
  const backend = { style: 'envelope', tracks: 429, client: 'fetch', isElsewhere: true };
  expect(await save(form, 'save', 'refused', backend)).toMatchObject({
    code: 'request_failed',
    message: '已存在',
    issues: [{ path: 'name', message: 'taken' }],
  });
  expect(await save(form, 'save', 'good', backend)).toMatchObject({
    accepted: true,
    result: { id: 7 },
  });
  expect(await save(form, 'press', 'good', { style: 'envelope' })).not.toHaveProperty('accepted');
  expect(await form.inPage((w) => w.read)).toEqual({
    method: 'POST',
    url: `${form.page.url()}api/envelope/rows`,
    status: 200,
    zone: true,
  });
});

test('a page tells of its query by POST, and of a record that does not exist', async ({ form }) => {
  await form.open((kit) => {
    const Loads = kit.component('<p>Rows</p>', () => {
      const { name } = kit.inject(kit.ActivatedRoute).snapshot.params;
      (window as any).page
        .send(name, (window as any).page.s().backend, 'rows')
        .subscribe({ error: () => undefined });
    });
    const record = () => {
      const router = kit.inject(kit.Router);
      const home = async () => new kit.RedirectCommand(router.parseUrl('/'));
      return (window as any).page.send('missing', {}, 'rows').pipe(kit.catchError(home));
    };
    const routes = [
      { path: '', children: [] },
      { path: 'list/:name', component: Loads },
      { path: 'record', resolve: { record }, children: [] },
    ];
    const pages = routes.map(({ path }) => ({
      name: path.split('/')[0] || 'home',
      path: `/${path}`,
      description: 'A page.',
    }));
    return {
      model: {},
      template: '',
      state: {
        providers: [kit.provideRouter(routes), kit.provideNavigationTool(pages)],
        imports: [kit.RouterOutlet],
      },
      setUp: kit.appOf,
      page: `<router-outlet />`,
    };
  });
  const open = (page, name?) => form.call({ page, ...(name && { params: { name } }) }, 'open_page');
  expect(await open('list', 'broken')).toMatchObject({ ok: true, loadFailed: 500 });
  await form.set({ backend: { style: 'graphql' } });
  expect(await open('list', 'refused')).toMatchObject({ ok: true, loadFailed: 200 });
  expect(await form.call({}, 'open_page')).toMatchObject({ loadFailed: 200 });
  expect(await open('list', 'good')).not.toHaveProperty('loadFailed');
  const missing = await open('record');
  expect(missing).toMatchObject({ code: 'redirected', loadFailed: 404 });
  expect(missing.message).not.toContain('sign');
  expect(await form.call({}, 'open_page')).not.toHaveProperty('loadFailed');
});
