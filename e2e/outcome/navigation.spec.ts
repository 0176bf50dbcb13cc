import { expect, type Form, forEachKind, test } from '../harness/fixture';

/** An app whose `/edit/:id` loads a record into a form, and whose `/live` holds a long poll too. */
async function openRouted(form: Form) {
  await form.api(({ path }) => {
    if (path === '/api/poll') return { status: 200, ms: 50_000 };
    return { status: Number(/\d{3}/.exec(path)?.[0] ?? 200), ms: 30, json: { name: 'Ada' } };
  });
  await form.open((kit) => {
    const editor = (attributes, alsoLoads?) =>
      kit.component(
        `<form [formGroup]="group" toolname="save" tooldescription="Saves." toolRead="read" ${attributes} (ngSubmit)="0">
          <input formControlName="name" /><button>Save</button></form>
        @if (error()) { <p role="alert">Could not load</p> }`,
        (self) => {
          const http = kit.inject(kit.HttpClient);
          const { id = 1 } = kit.inject(kit.ActivatedRoute).snapshot.params;
          self.group = new kit.FormGroup({ name: new kit.FormControl('') });
          self.error = kit.signal(false);
          http.get(`/api/record/${id}`).subscribe({
            next: (record) => self.group.setValue(record),
            error: () => self.error.set(true),
          });
          if (alsoLoads) http.get(alsoLoads).subscribe({ error: () => undefined });
        },
      );
    const routes = [
      { path: '', children: [] },
      { path: 'edit/:id', component: editor('toolWait="0"') },
      { path: 'live', component: editor('toolautosubmit', '/api/poll') },
    ];
    const pages = ['', 'edit/:id', 'live'].map((path) => ({
      name: path.slice(0, 4) || 'home',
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
      setUp: (page) => (page.router = kit.inject(kit.Router)),
      page: `<router-outlet /><dialog aria-label="Terms"><p>Long text</p><button>Accept</button></dialog>`,
    };
  });
  return (page: string, id?: string) =>
    form.call({ page, ...(id && { params: { id } }) }, 'open_page');
}

forEachKind(
  () => {
    test('a page whose record did not load says so, whoever opened it', async ({ form }) => {
      const open = await openRouted(form);
      expect(await open('edit', '503')).toMatchObject({
        ok: true,
        loadFailed: 503,
        messages: ['Could not load'],
      });
      expect(await form.call({}, 'read')).toEqual({ name: '', $loadFailed: 503 });
      expect(await open('edit', '1')).not.toHaveProperty('loadFailed');
      expect(await form.call({}, 'read')).toEqual({ name: 'Ada' });

      await open('home');
      await form.inPage((w) => w.page.router.navigateByUrl('/edit/500'));
      await form.tools();
      expect(await form.call({}, 'read')).toEqual({ name: '', $loadFailed: 500 });
    });

    test('open_page stays under a modal, and owns up to leaving a waiting form', async ({
      form,
      page,
    }) => {
      const open = await openRouted(form);
      await open('edit', '1');
      const { id } = await form.call({ name: 'Bo' });
      await page.locator('dialog').evaluate((dialog: HTMLDialogElement) => dialog.showModal());
      const refusal = {
        code: 'not_writable',
        page: { dialog: { title: 'Terms', buttons: ['Accept'] } },
      };
      expect(await open('home')).toMatchObject(refusal);
      expect(await form.call({}, 'read')).toMatchObject(refusal);
      expect(page.url()).toContain('/edit/1');

      await page.keyboard.press('Escape');
      await open('home');
      expect(await form.call({ id }, 'get_outcome')).toMatchObject({
        code: 'cancelled',
        message: expect.stringContaining('Another call of yours'),
      });
      const hints = (await form.tools()).map(({ annotations }) => annotations.untrustedContentHint);
      expect(hints).toEqual([true, true]);
    });
  },
  { kinds: ['reactive'] },
);

forEachKind(
  () => {
    test('a long poll keeps no form busy', async ({ form, page }) => {
      await page.clock.install();
      await openRouted(form);
      await form.inPage((w) => w.page.router.navigateByUrl('/live'));
      await expect(page.locator('input')).toHaveValue('Ada');
      await form.listed('save');
      await page.clock.fastForward(20_000);
      expect(await form.call({ name: 'Bo' })).toMatchObject({ ok: true, status: 'handed_over' });
    });

    test('an app that is never stable delays no call', async ({ form, page }) => {
      await page.clock.install();
      await form.open(() => ({
        model: { name: 'Ada' },
        attributes: 'toolRead="read"',
        state: { isNeverStable: true },
        template: `<input field="name" />`,
        setUp: () => setInterval(() => undefined, 5000),
      }));
      // With the clock stopped, any wait would be for ever.
      await page.clock.pauseAt(Date.now() + 1000);
      expect(await form.call({}, 'read')).toEqual({ name: 'Ada' });
    });
  },
  { kinds: ['reactive'], modes: ['zone'] },
);

test("get_outcome knows both apps' calls, also once the first app has gone", async ({
  form,
  page,
}) => {
  await form.open(() => ({
    model: { name: '' },
    attributes: 'toolWait="0"',
    template: `<input field="name" />`,
  }));
  await form.inPage(async ({ kit, document }) => {
    const app = await kit.createApplication();
    const Other = kit.component(
      `<form toolname="other" tooldescription="Saves." toolWait="0" (ngSubmit)="0"><input name="a" ngModel /><button>Send</button></form>`,
    );
    app.bootstrap(Other, document.body.appendChild(document.createElement('div')));
    await app.whenStable();
  });
  const first = await form.call({ name: 'Ada' });
  await form.save();
  const second = await form.call({ a: 'Bo' }, 'other');
  expect(await form.call({}, 'get_outcome')).toMatchObject({
    code: 'awaiting_user',
    id: second.id,
  });
  expect(await form.call({ id: first.id }, 'get_outcome')).toMatchObject({ ok: true });

  await form.inPage((w) => w.app.destroy());
  await page.getByRole('button', { name: 'Send' }).click();
  await expect.poll(() => form.call({ id: second.id }, 'get_outcome')).toMatchObject({ ok: true });
});

test('a call whose code cannot be fetched runs nothing, and the next tries again', async ({
  form,
  page,
}) => {
  await page.route('**/*form-calls*', (route) => route.abort());
  await form.open(() => ({
    model: { name: '' },
    attributes: 'toolautosubmit',
    template: `<input field="name" />`,
  }));
  expect(await form.call({ name: 'Ada' })).toMatchObject({
    code: 'failed',
    message: expect.stringContaining('nothing ran'),
  });
  expect([await form.model(), (await form.errors()).length]).toEqual([{ name: '' }, 1]);
  await page.unrouteAll();
  expect((await form.call({ name: 'Ada' })).status).toBe('submitted');
});

test('nothing polls for ever after an abort, though the action hangs', async ({ form, page }) => {
  await page.clock.install();
  await form.open(() => ({
    model: { name: '' },
    noSubmission: true,
    action: () => new Promise(() => undefined),
    template: `<input field="name" /><button type="button" (click)="submit()">Save</button>`,
  }));
  const { answer } = await form.begin({ name: 'Ada' });
  await form.save();
  await form.inPage((w) => w.agent.abort());
  await answer;
  // The browser tells the page of an abort a little after the agent.
  await form.listed('get_outcome');
  const outcome = form.call({}, 'get_outcome');
  await page.clock.runFor(12_000);
  expect(await outcome).toMatchObject({ status: 'handed_over', loading: true });
});
