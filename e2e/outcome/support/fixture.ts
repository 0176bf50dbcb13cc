import { type Form, PAGES, test as base } from '../../harness/fixture';
import { startServer } from './server';

export { expect, type Form } from '../../harness/fixture';

export const test = base.extend<
  { stored: string[] },
  { server: Awaited<ReturnType<typeof startServer>> }
>({
  kind: 'reactive',
  server: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await startServer(PAGES);
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  origin: [({ server }, use) => use(server.origin), { scope: 'worker' }],
  /** What the server has stored during this test. */
  stored: ({ server }, use) => {
    server.stored.length = 0;
    return use(server.stored);
  },
});

/** A form, a button, an autosave and a list with a search, all on the backend in `s().backend`. */
export async function openApp(form: Form) {
  await form.open((kit) => ({
    model: { name: '' },
    noSubmission: true,
    state: { rows: [{ name: 'Old' }], withReactiveForms: true },
    setUp: (page) => {
      kit.appOf(page);
      page.notes = new kit.FormGroup({
        name: new kit.FormControl(''),
        other: new kit.FormControl(''),
      });
      const late = (act) => (name) =>
        page.s().debounceMs ? page.debounced.next(() => act(name)) : act(name);
      page.debounced = new kit.Subject();
      page.debounced
        .pipe(
          kit.switchMap((act) =>
            kit.timer(page.s().debounceMs).pipe(kit.switchMap(async () => act())),
          ),
        )
        .subscribe();
      for (const control of Object.values<any>(page.notes.controls))
        control.valueChanges.subscribe(late(page.store));
      page.query = new kit.FormControl('');
      page.query.valueChanges.subscribe(late(page.search));
    },
    template: `<input field="name" />`,
    page: `<form bare toolname="save" tooldescription="Saves." toolautosubmit (submit)="$event.preventDefault(); store(m().name)"><slot /></form>
      <button toolname="press" tooldescription="Saves." (click)="store(s().sent)">Send</button>
      <form [formGroup]="notes" toolname="note" tooldescription="Saves." toolAutosave toolRead="read_note">
        <input formControlName="name" /><input formControlName="other" />
      </form>
      <div toolFilter="rows"><input type="search" name="name" [formControl]="query" /></div>
      <table toolname="rows" tooldescription="Lists."><thead><tr><th>Name</th></tr></thead><tbody>
        @for (row of s().rows; track row.name) { <tr><td>{{ row.name }}</td></tr> }
      </tbody></table>`,
  }));
  await form.page.waitForFunction('socket.readyState === 1');
}

/** Saves a name through one of the three endings. */
export async function save(
  form: Form,
  tool: 'save' | 'press' | 'note',
  name: string,
  backend: object = {},
) {
  await form.page.evaluate((state) => (window as any).page.set(state), { backend, sent: name });
  return form.call(tool === 'press' ? {} : { name }, tool);
}
