import { expect, type Form, forEachKind, SUBMITTED, test } from '../harness/fixture';

/** A form and a Delete button, which both send in the way that `s().how` names. */
async function openSending(form: Form) {
  let hasToken = false;
  await form.api(({ path, body }) => {
    if (path === '/api/token') return ((hasToken = true), 200);
    if (path === '/api/guarded') return hasToken ? 200 : 401;
    if (path === '/api/track') return { status: 500, ms: 3000 };
    return { status: Number(/\d{3}/.exec(`${path} ${body}`)?.[0] ?? 200), ms: 30 };
  });
  await form.open((kit) => {
    const renew = (request, next) =>
      next(request).pipe(
        kit.catchError((error) =>
          error.status === 401
            ? kit
                .from(fetch('/api/token', { method: 'POST' }))
                .pipe(kit.switchMap(() => next(request)))
            : kit.throwError(() => error),
        ),
      );
    const late = (request, next) => kit.timer(40).pipe(kit.switchMap(() => next(request)));
    return {
      model: { name: '', note: '' },
      fields: { name: { required: true } },
      noSubmission: true,
      state: {
        auto: true,
        providers: [kit.provideHttpClient(kit.withInterceptors([late, renew]))],
      },
      setUp: (page) => {
        const elsewhere = location.origin.replace('localhost', '127.0.0.1');
        const injector = kit.inject(kit.EnvironmentInjector);
        const onXhr = kit.createEnvironmentInjector(
          [kit.provideHttpClient(kit.withXhr())],
          injector,
        );
        const body = () => JSON.stringify(page.m());
        const post = (url, from = injector) =>
          from
            .get(kit.HttpClient)
            .post(url, body())
            .subscribe({ error: () => page.set({ alert: 'Refused' }) });
        const track = () => {
          void fetch(`${elsewhere}/api/track`, { method: 'POST', mode: 'no-cors' });
          void fetch('/api/track', { method: 'POST', keepalive: true });
          navigator.sendBeacon('/api/track');
        };
        const ways = {
          httpFetch: () => post(`${elsewhere}/api/save`),
          httpXhr: () => post(`${elsewhere}/api/save`, onXhr),
          fetch: async () => {
            await (await fetch('/api/draft')).json();
            await fetch('/api/save', { method: 'PUT', body: body() });
          },
          xhr: () => {
            const request = new XMLHttpRequest();
            request.open('POST', '/api/save');
            request.send(body());
          },
          guarded: () => post('/api/guarded'),
          reads: () => void fetch('/api/503'),
          both: () => (post('/api/first'), post('/api/409')),
          tracks: () => (track(), page.isValid() && (post('/api/save'), track())),
          asks: () => confirm('Sure?') && post('/api/save'),
        };
        page.send = (event) => void (event.preventDefault(), ways[page.s().how]());
      },
      template: `<input id="name" field="name" /><input field="note" />`,
      page: `<form bare toolname="save" tooldescription="Saves." toolRead="read" toolWait="300"
          [toolautosubmit]="s().auto" (submit)="send($event)"><slot /></form>
        <button toolname="delete" tooldescription="Deletes." (click)="send($event)">Delete</button>
        @if (s().alert) { <p role="alert">{{ s().alert }}</p> }`,
    };
  });
}

forEachKind(
  () => {
    test('a write that fails is request_failed, however it was sent', async ({ form }) => {
      await openSending(form);
      for (const how of ['httpFetch', 'httpXhr', 'fetch', 'xhr']) {
        await form.set({ how });
        expect((await form.call({ name: 'Ada' })).status, how).toBe('handed_over');
        const failed = { ok: false, isError: true, code: 'request_failed', status: 422 };
        const answer = await form.call({ name: 'No 422' });
        expect(answer, how).toMatchObject({ ...failed, page: { url: form.page.url() } });
        expect(JSON.stringify(answer), how).not.toContain('/api');
        expect(await form.call({}, 'delete'), how).toMatchObject(failed);
      }
      await form.set({ how: 'both' });
      expect((await form.call({ name: 'Bo' })).message).toContain('may have been saved');
    });

    test('a retry that succeeds, a failed read and analytics fail nothing', async ({
      form,
      page,
    }) => {
      await openSending(form);
      const wrapped = () =>
        form.inPage((w) =>
          [w.fetch, w.setTimeout, w.confirm, w.XMLHttpRequest.prototype.send].map(
            (now, index) => now !== (w.before ??= [])[index] && ((w.before[index] = now), true),
          ),
        );
      await wrapped();
      for (const how of ['guarded', 'reads', 'tracks']) {
        await form.set({ how });
        const answer = await form.call({ name: how });
        expect(answer, how).toEqual({ ...answer, ok: true, status: 'handed_over' });
        expect(answer.loading, how).toBeUndefined();
      }
      // The answer came while the server still held the analytics requests.
      expect(form.answered).not.toContain('/api/track');
      expect(await wrapped()).toEqual([false, false, false, false]);

      await form.set({ auto: false });
      const { answer } = await form.begin({ name: 'Ada' });
      await page.locator('#name').fill('');
      await form.save();
      expect((await answer).code).toMatch(/awaiting_user/);
    });
  },
  { kinds: ['signal', 'reactive'], modes: ['zoneless', 'zone'] },
);

forEachKind(
  () => {
    test('a refused value is told as unsaved, and is not saved along', async ({ form }) => {
      await openSending(form);
      await form.set({ how: 'fetch' });
      expect((await form.call({ name: 'No 422' })).code).toBe('request_failed');
      expect(await form.call({}, 'read')).toEqual({ name: 'No 422', note: '', $unsaved: ['name'] });
      expect((await form.call({ note: 'Hi' })).code).toBe('awaiting_user');
      expect((await form.call({ name: 'Ada' })).status).toBe('handed_over');
      expect(await form.call({}, 'read')).toEqual({ name: 'Ada', note: 'Hi' });
    });

    test("a no to the app's confirm() is declined", async ({ form, page }) => {
      await openSending(form);
      await form.set({ how: 'asks' });
      page.once('dialog', (dialog) => dialog.dismiss());
      expect((await form.call({ name: 'Ada' })).code).toBe('declined');
      page.once('dialog', (dialog) => dialog.dismiss());
      expect((await form.call({}, 'delete')).code).toBe('declined');
      page.once('dialog', (dialog) => dialog.accept());
      expect((await form.call({}, 'delete')).status).toBe('pressed');
    });

    test('five selects that each load by fetch are filled in one call', async ({ form }) => {
      await form.api(() => ({ status: 200, ms: 600 }));
      await form.open(() => {
        const keys = ['a', 'b', 'c', 'd', 'e'];
        return {
          model: Object.fromEntries(keys.map((key) => [key, ''])),
          state: { loaded: 0 },
          attributes: 'toolautosubmit',
          setUp: (page) =>
            (page.load = async (loaded) => (
              await (await fetch('/api/next')).json(),
              page.set({ loaded })
            )),
          template: keys
            .map(
              (key, n) => `<select field="${key}" (change)="load(${n + 1})">
            @if (s().loaded >= ${n}) { <option>${key}1</option> } </select>`,
            )
            .join(''),
        };
      });
      const sent = { a: 'a1', b: 'b1', c: 'c1', d: 'd1', e: 'e1' };
      expect(await form.call(sent)).toEqual(SUBMITTED);
      expect(await form.runs()).toEqual([sent]);
    });
  },
  { kinds: ['reactive'] },
);

test('an action that ignores its refused request is no success', async ({ form }) => {
  await form.api(() => 422);
  await form.open(() => ({
    model: { name: '' },
    attributes: 'toolautosubmit',
    template: `<input field="name" />`,
    action: async () => void (await fetch('/api/save', { method: 'POST' })),
  }));
  expect(await form.call({ name: 'Ada' })).toMatchObject({ code: 'request_failed', status: 422 });
});

forEachKind(
  () => {
    test("a dialog's opener that saves in afterClosed() is awaited, with its snack bar", async ({
      form,
    }) => {
      await form.api(({ body }) => ({ status: body.includes('taken') ? 409 : 200, ms: 50 }));
      await form.open((kit) => ({
        model: {},
        template: '',
        setUp: (page) => {
          const [dialogs, snacks, http] = [kit.MatDialog, kit.MatSnackBar, kit.HttpClient].map(
            (each) => kit.inject(each),
          );
          const Editor = kit.component(`<h2 mat-dialog-title>Rename</h2>
            <form toolname="rename" tooldescription="Renames." toolautosubmit #f="ngForm">
              <input name="name" ngModel /><button type="button" toolSubmit [mat-dialog-close]="f.value">Save</button>
            </form>`);
          const say = (text) => () => snacks.open(text, 'Close');
          page.edit = () =>
            dialogs
              .open(Editor)
              .afterClosed()
              .subscribe((value) =>
                http
                  .post('/api/save', value)
                  .subscribe({ next: say('Renamed'), error: say('Taken') }),
              );
        },
        page: `<button toolname="edit" tooldescription="Edits." (click)="edit()">Edit</button>`,
      }));
      for (const [name, expected] of [
        ['Ada', { ok: true, page: { messages: ['Renamed'] } }],
        ['taken', { code: 'request_failed', status: 409, page: { messages: ['Taken'] } }],
      ] as const) {
        expect((await form.call({}, 'edit')).status).toBe('pressed');
        expect(await form.call({}, 'edit')).toMatchObject({
          code: 'not_writable',
          page: { dialog: { title: 'Rename', tools: ['rename'] } },
        });
        expect(await form.call({ name }, 'rename')).toMatchObject(expected);
      }
    });
  },
  { kinds: ['reactive'], modes: ['zoneless', 'zone'] },
);
