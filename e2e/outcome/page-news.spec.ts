import { expect, test } from './support/fixture';

test('a download and a new tab are told', async ({ form, page }) => {
  await form.open(() => ({
    model: {},
    template: '',
    setUp: (page) => {
      page.download = () => {
        const href = URL.createObjectURL(new Blob(['a,b']));
        Object.assign(document.createElement('a'), { href, download: 'orders.csv' }).click();
      };
      page.print = () => open('/api/track/200');
    },
    page: `<button toolname="export" tooldescription="Exports." (click)="download()">Export</button>
      <button toolname="print" tooldescription="Prints." (click)="print()">Print</button>
      <a toolname="help" tooldescription="Helps." href="/api/track/200" target="_blank">Help</a>`,
  }));
  const download = page.waitForEvent('download');
  expect((await form.call({}, 'export')).page).toMatchObject({ download: 'orders.csv' });
  expect((await download).suggestedFilename()).toBe('orders.csv');
  for (const name of ['print', 'help']) {
    const popup = page.waitForEvent('popup');
    expect((await form.call({}, name)).page, name).toMatchObject({ newTab: true });
    await (await popup).close();
  }
});

for (const client of ['httpFetch', 'httpXhr', 'fetch']) {
  test(`a save by ${client} that reloads the document is answered first`, async ({
    form,
    stored,
  }) => {
    await form.open((kit) => ({
      model: { name: '' },
      template: `<input field="name" />`,
      setUp: (page) => {
        const send = kit.injectSend();
        page.go = () => send(page.m().name, page.s().backend).subscribe(() => location.reload());
      },
      page: `<form bare toolname="save" tooldescription="Saves." toolautosubmit (submit)="go()"><slot /></form>`,
    }));
    await form.set({ backend: { client } });
    const loaded = form.page.waitForEvent('load');
    expect(await form.call({ name: 'good' })).toMatchObject({
      status: 'saved',
      message: expect.stringContaining('another document'),
    });
    await loaded;
    expect(stored).toEqual(['good']);
  });
}

test("a script's navigation that a press sets off still happens, once it is answered", async ({
  form,
  page,
}) => {
  await form.open(() => ({
    model: {},
    template: '',
    setUp: (page) =>
      (page.go = () =>
        ['/first', '/last'].forEach((path) => location.assign(`/api/track/200?${path}`))),
    page: `<button toolname="go" tooldescription="Goes." (click)="go()">Go</button>`,
  }));
  expect((await form.call({}, 'go')).message).toContain('another document');
  await page.waitForURL(/last/);
  await page.goBack();
  expect(new URL(page.url()).pathname).toBe('/');
});

test('a form that posts to its action is answered, where the server takes a moment', async ({
  form,
  page,
}) => {
  await form.open(() => ({
    model: {},
    template: '',
    state: { withFormsModule: true },
    page: `<form toolname="save" tooldescription="Saves." toolautosubmit method="post" action="/slow"
      (submit)="$event.target.submit()"><input name="name" ngModel /><button>Save</button></form>`,
  }));
  await page.route('**/slow', (route) => setTimeout(() => route.fulfill({ body: 'Done' }), 300));
  expect(await form.call({ name: 'Ada' })).toMatchObject({
    status: 'handed_over',
    message: expect.stringContaining('another document'),
  });
  await page.waitForURL(/slow/);
});

test('of a stack of toasts, only the new one is told', async ({ form }) => {
  await form.open(() => ({
    model: {},
    template: '',
    state: { toasts: [], count: 0 },
    setUp: (page) =>
      (page.toast = () => {
        const count = page.s().count + 1;
        page.set({ count, toasts: [`Saved ${count}`, ...page.s().toasts].slice(0, 3) });
      }),
    page: `<button toolname="toast" tooldescription="Saves." (click)="toast()">Save</button>
      <div aria-live="polite">@for (toast of s().toasts; track toast) { <div>{{ toast }}</div> }</div>`,
  }));
  for (const count of [1, 2, 3, 4])
    expect((await form.call({}, 'toast')).page.messages).toEqual([`Saved ${count}`]);
});

for (const kind of ['signal', 'reactive', 'template'] as const) {
  test.describe(kind, () => {
    test.use({ kind });

    test('another spelling of a value is no change by the app', async ({ form }) => {
      await form.open(() => ({
        model: { mail: '', rate: 0, share: 0 },
        attributes: 'toolautosubmit',
        template: `<input type="email" field="mail" /><input type="number" step="any" field="rate" />
          <input type="number" step="0.001" field="share" />`,
      }));
      const answer = await form.call({ mail: ' a@b.example ', rate: '0.035', share: '0.035' });
      expect(answer).toMatchObject({ ok: true });
      expect(answer).not.toHaveProperty('changedByApp');
      expect(await form.model()).toEqual({ mail: 'a@b.example', rate: 0.035, share: 0.035 });
    });

    test('an amount that the app reformats is still unsaved', async ({ form }) => {
      await form.open(() => ({
        model: { amount: '' },
        attributes: 'toolWait="0" toolRead="read"',
        template: `<input field="amount" />`,
      }));
      await form.call({ amount: '1200' });
      await form.inPage((w) =>
        w.page.form.controls
          ? w.page.form.setValue({ amount: '1,200.00' })
          : w.page.put('amount', '1,200.00'),
      );
      await form.tools();
      expect(await form.call({}, 'read')).toEqual({ amount: '1,200.00', $unsaved: ['amount'] });
    });
  });
}
