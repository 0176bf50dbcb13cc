/** @jest-environment node */
import { component, generate, page } from '../spec-support/small-app';

const entries = (file: string) => file.match(/\{ name.*\}/g);

describe('the list of pages', () => {
  it('follows aliases, spreads, default exports, functions and NgModules', async () => {
    const { read } = await generate({
      'routes.ts': `import { shop } from '@app/shop';
        import { Root } from './root';
        enum Paths { Admin = 'admin' }
        const guarded = (children) => ({ path: '', component: Root, canActivate: [signedIn], children });
        export const routes: Routes = [
          { path: '', redirectTo: 'orders', pathMatch: 'full' },
          guarded([...shop]),
          { path: Paths.Admin, loadChildren: () => import('./admin').then(({ Admin }) => Admin) },
          { path: '**', loadComponent: () => import('./order') },
        ];`,
      'shop.ts':
        "export const shop = [{ path: 'orders', title: 'All orders', loadChildren: () => import('./deep') }];",
      'deep.ts': `export default [
          { path: '', loadComponent: async () => (await import('./orders')).Orders },
          { path: ':id', loadComponent: () => import('./order') },
        ] satisfies Routes;`,
      'orders.ts': component('Orders', ''),
      'order.ts': component('Order', '<h1>Bestellung {{ id }}</h1>').replace(
        'export',
        '$& default',
      ),
      'admin.ts': `import { Users } from './users';
        @NgModule({ imports: [RouterModule.forChild([{ path: '用户', component: Users }])] }) class Routing {}
        @NgModule({ imports: [Routing] }) export class Admin {}`,
      'users.ts': component('Users', "<h1>L'équipe</h1>"),
    });
    expect(entries(read('agent-pages.ts'))).toEqual([
      "{ name: 'orders', path: '/orders', description: 'All orders' }",
      "{ name: 'orders_detail', path: '/orders/:id', description: 'Bestellung' }",
      "{ name: 'admin', path: '/admin/用户', description: 'L’équipe' }",
    ]);
    expect(read('/src/main.ts')).toContain(
      'provideRouter(routes), provideModelContext(), provideNavigationTool(agentPages)]',
    );
    expect(read('/src/main.ts')).toContain("import { agentPages } from './app/agent-pages';");
  });

  it.each([
    "id = this.route.snapshot.queryParamMap.get('id');",
    "ngOnInit() { this.route.queryParams.subscribe((query) => this.load(query['id'])); }",
    'ngOnInit() { const { id } = this.route.snapshot.queryParams; }',
    "id = toSignal(this.route.queryParamMap.pipe(map((query) => query.get('id'))));",
    "query = toSignal(this.route.queryParamMap); id = computed(() => this.query().get('id'));",
  ])('has the query that `%s` reads', async (members) => {
    expect((await page('', members)).read('agent-pages.ts')).toContain(
      "query: { id: 'Optional.' }",
    );
  });

  it('leaves out, and names, routes that it cannot read and a page that acts as it opens', async () => {
    const { tree, log } = await page('', 'ngOnInit() { this.api.remove().subscribe(); }', {
      'routes.ts': `import { Orders } from './orders';
        export const routes = [{ path: 'leave', component: Orders },
        ...menu.map(toRoute)];`,
    });
    expect(tree.exists('/src/app/agent-pages.ts')).toBe(false);
    expect(log).toContain('routes.ts:2  The page /leave: opening it may change something.');
    expect(log).toContain('routes.ts:3  Routes: they are made as the app runs.');
  });

  it('gains a new page on a later run, but not one that was commented out', async () => {
    const first = await page('');
    const { read } = await page('', '', {
      '/src/main.ts': first.read('/src/main.ts'),
      'agent-pages.ts': first
        .read('agent-pages.ts')
        .replace(/\{ name.*/, "{ name: 'new', path: '/own' },\n  // $&"),
      'routes.ts': first.read('routes.ts').replace('[', "[{ path: 'new', component: Orders }, "),
    });
    expect(read('agent-pages.ts')).toContain(
      "'/own' },\n  { name: 'new_2', path: '/new', description: 'Orders' },\n  // {",
    );
  });
});

describe("a record's page", () => {
  const routes =
    "import { Orders } from './orders'; export const routes = [{ path: 'orders/:id', component: Orders }];";

  it('gets toolText on what holds its values', async () => {
    const template =
      '@if (order(); as order) {<article><h1>{{ order.id }}</h1>{{ order.total }}</article>}';
    const { html } = await page(template, '', { 'routes.ts': routes });
    expect(html).toContain('<article toolText toolname="read_orders">');
  });

  it('is named where no element holds them', async () => {
    const { log } = await page('<p>{{ a }}</p><p>{{ b }}</p>', '', { 'routes.ts': routes });
    expect(log).toContain("A record's page: no one element holds it.");
  });
});

describe("a page's button", () => {
  const members = `dialog = inject(MatDialog); router = inject(Router); store = inject(Store);
    ask() { const open = this.dialog.open(Question); open.afterClosed().subscribe(() => this.api.remove()); }
    mayAsk() { if (this.isLarge) this.ask(); else this.api.remove(); }
    fetchAndLeave() { this.api.list().subscribe(() => this.router.navigate(['/'])); }`;

  it.each([
    ['ask()', false],
    ["router.navigate(['/'])", false],
    ['isEditing = true', false],
    ['api.remove()', true],
    ['mayAsk()', true],
    ['fetchAndLeave()', true],
    ['store.dispatch(wipe); isEditing = true', true],
    ['fromABaseClass()', true],
    ['cart = []', true],
  ])('with `%s` has toolConfirm: %s', async (handler, isConfirmed) => {
    const dialog =
      '<p-dialog [(visible)]="isEditing"><button (click)="api.remove()">Ja</button></p-dialog>';
    const { html } = await page(
      `<button (click)="${handler}">Neue Bestellung</button>${dialog}`,
      members,
    );
    expect(html).toContain(`toolname="neue_bestellung"${isConfirmed ? ' toolConfirm' : ''}>`);
    expect(html).toContain(dialog);
  });

  it("may be a kit's tab, and is not a cross that hides something", async () => {
    const cross = '<button (click)="isShown = false">×</button>';
    const { html } = await page(`<a ngbNavLink>Rollen</a>${cross}`);
    expect(html).toBe(`<a ngbNavLink toolname="show_rollen">Rollen</a>${cross}`);
  });

  it.each([
    ['fresh', 'toolMenu toolConfirm />'],
    ['mayAsk', 'toolname="neu_orders" />'],
  ])('is, as a split button whose menu has %s, given %s', async (entry, expected) => {
    const { html } = await page(
      '<p-splitButton label="Neu" (onClick)="fresh()" [model]="items" />',
      `${members} fresh() { this.dialog.open(Editor); } items = [{ command: () => this.${entry}() }];`,
    );
    expect(html).toContain(expected);
  });

  it('may be a link that leads nowhere', async () => {
    const { html } = await page('<a href="javascript:;" (click)="api.save()">Alles senden</a>');
    expect(html).toContain('toolname="alles_senden" toolConfirm>');
  });

  it('is named after its handler where its label is in another script', async () => {
    const { read } = await page(
      '<p-button label="全部发货" (onClick)="onShipAll()" />',
      'onShipAll() { this.api.save(); }',
    );
    expect(read('orders.ts')).toContain(
      'toolButton toolname="ship_all" tooldescription="Presses the button “全部发货”." toolConfirm />',
    );
  });

  it('is no tool where it answers a home-made question', async () => {
    const question = '@if (isAsking) {<div><button (click)="api.remove()">Ja</button></div>}';
    const { html } = await page(`<button (click)="isAsking = true">Weg</button>${question}`);
    expect(html).toContain(question);
  });

  it('opens a pop-up menu that it toggles, and is confirmed', async () => {
    const { html } = await page(
      '<button (click)="menu.toggle($event)">Mehr</button><p-menu #menu [model]="items" [popup]="true" />',
      members,
    );
    expect(html).toContain('toolname="mehr_orders" toolMenu toolConfirm>');
  });

  it("is a tool where it is a dialog's tab, which answers nothing", async () => {
    const { html } = await page('<p-dialog><p-tab value="b">Bestand</p-tab></p-dialog>', members);
    expect(html).toContain('toolname="show_bestand"');
  });

  it('opens its menu, whose entries are confirmed each for itself', async () => {
    const { html } = await page(
      '<button [matMenuTriggerFor]="menu">Mehr</button><mat-menu #menu><button (click)="ask()">A</button><button (click)="api.remove()">B</button></mat-menu>',
      members,
    );
    expect(html).toContain('toolname="mehr_orders" toolMenu>');
    expect(html).toContain('"ask()">A</button><button (click)="api.remove()" toolConfirm>');
  });
});

it("leaves the app's frame alone", async () => {
  const bar = component(
    'Bar',
    '<form><input name="q" ngModel></form><button (click)="api.remove()">Leave</button>',
  );
  const root = component(
    'Root',
    '<app-bar /><button (click)="api.save()">Sync</button><router-outlet />',
  );
  const { read, log } = await page('', '', { 'bar.ts': bar, 'root.ts': root });
  expect([read('bar.ts'), read('root.ts')]).toEqual([bar, root]);
  expect(log).toContain("bar.ts:6  A form: it is in the app's frame.");
});
