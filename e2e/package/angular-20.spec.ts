import { expect, test } from '@playwright/test';
import { callTool, listTools } from './support/agent';
import { generateTools, inviteAsAgent } from './support/generator';
import { buildWithForms, hasInspector, shopAsAgent, writeShop } from './support/shop';
import { TARBALL } from './support/sources';
import { useNewApp } from './support/user-app';
import { visitBuild } from './support/visit';
import { expectQuietZone } from './support/zone';

const MODULE = 'src/app/app-module.ts';

// The lowest versions that the peer ranges allow, with NgModules and zone.js.
const more = { '@angular/material': '20.2.14', '@angular/cdk': '20.2.14' };
const app = useNewApp({ angular: '20.3.0', cli: '20.3.0', rxjs: '7.8.0', more }, '--no-standalone');
let build: string;

test('ng add installs the tarball and sets up the NgModule', () => {
  app.exec('ng', 'add', TARBALL, '--skip-confirmation');
  expect(app.read(MODULE)).toContain('provideModelContext()');
  expect(app.read('package.json')).not.toContain('polyfill');
});

test('the generator gives tools to a page that the NgModule declares', () => {
  writeShop(app, '20', { config: MODULE, routes: 'src/app/app-routing-module.ts' });
  app.edit('src/app/plain/guests.ts', 'imports: [FormsModule]', 'standalone: false');
  app.edit(
    MODULE,
    /^/,
    "import { FormsModule } from '@angular/forms';\nimport { Guests } from './plain/guests';\n",
  );
  app.edit(MODULE, 'declarations: [', '$&Guests,');
  app.edit(MODULE, 'imports: [', '$&FormsModule,');
  generateTools(app);
});

test('each entry point but /forms has sound types, and links', () => {
  app.edit('angular.json', '"styles": [', '$&"@angular/material/prebuilt-themes/azure-blue.css",');
  expect(app.checkTypes('src/app/shop/every-export.ts')).toBe('');
  build = app.build();
  expect(hasInspector(build)).toBe(true);
});

test('it serves an agent over XHR', () => visitBuild(build, {}, shopAsAgent));

test('it serves an agent over fetch', () => visitBuild(build, { withFetch: true }, shopAsAgent));

test('the generated tools serve an agent', () =>
  visitBuild(build, { path: '/guests' }, inviteAsAgent));

test('the library adds no change detection', () => visitBuild(build, {}, expectQuietZone));

test("Material's controls, table and menu serve an agent", () =>
  visitBuild(build, { path: '/tables' }, async (page) => {
    await expect
      .poll(() => listTools(page))
      .toEqual(expect.arrayContaining(['ask_waiter', 'book', 'list_tables']));
    const sort = { column: 'Seats', direction: 'descending' };
    expect(await callTool(page, 'list_tables', { sort, from: 3 })).toMatchObject({
      rows: [{ cells: { Seats: '6' } }, { cells: { Seats: '4' } }],
      total: 5,
      next: 5,
    });

    const plain = { name: 'Ada', guests: 4, cake: true };
    const booking = { ...plain, room: 'Garden', day: '2031-07-04', meal: 'Dinner' };
    expect(await callTool(page, 'book', booking)).toMatchObject({ ok: true });
    const saved = JSON.parse((await page.locator('output').textContent())!);
    expect(saved).toEqual({ ...plain, room: 2, day: 'Fri Jul 04 2031', meal: 'd' });
    await expect(page.getByRole('combobox', { name: 'Room' })).toHaveText('Garden');

    expect(await callTool(page, 'ask_waiter', { action: 'bill' })).toMatchObject({ ok: true });
    await expect(page.locator('output')).toHaveText('The bill is on its way.');
  }));

test("the inspector lists the tools, and takes none of Material's styles", () =>
  visitBuild(build, { path: '/tables' }, async (page) => {
    await page.getByRole('button', { name: 'WebMCP 5 tools' }).click();
    await expect(page.getByText('list_tables')).toBeVisible();
    // The calendar's styles load only now.
    await page.getByLabel('Day').press('Alt+ArrowDown');
    await page.locator('mat-calendar').waitFor();
    const sheets = page.locator('model-context-inspector style');
    await expect(sheets).toHaveCount(1);
    expect(await sheets.textContent()).toContain('.launcher');
  }));

test('importing /forms fails the build, and names /reactive-forms', () => {
  expect(() => buildWithForms(app)).toThrow('ngx-model-context/reactive-forms');
});
