/** @jest-environment node */
import { component, Files, generate, page } from '../spec-support/small-app';

const TABLE = '<p-table [value]="rows"></p-table>';
const external = (metadata = '') =>
  `@Component({ templateUrl: './orders.html'${metadata} })\nexport class Orders {}\n`;

describe('a description', () => {
  const catalogs: Files = {
    '/public/i18n/en.json': '{ "orders": { "title": "Orders" } }',
    '/public/i18n/zh-CN.json': '{ "orders": { "title": "订单 {{count}}" } }',
    'language.ts': "export const options = { defaultLanguage: 'zh' };",
  };

  it.each([
    ["<h1>{{ 'orders.title' | translate }}</h1>", '订单'],
    ['<h1 translate>orders.title</h1>', '订单'],
    ['<h1 jhiTranslate="orders.title">Fallback</h1>', '订单'],
    ["<h1>{{ t('orders.title') }}</h1>", '订单'],
    [`<page-header [title]="'orders.title' | transloco" />`, '订单'],
    ["<h1>{{ 'no.such.key' | translate }}</h1>", 'Orders'],
    ["<h2><mat-icon>star</mat-icon>{{ isOpen ? 'Offen' : 'Fertig' }}</h2>", 'Offen / Fertig'],
    [`<h1>"A" &amp;lt; {{ '{' }}{{ '{' }} b's</h1>`, 'A lt; b’s'],
  ])('comes from %s', async (heading, title) => {
    const { read } = await page(heading + TABLE, '', catalogs);
    expect(read('orders.ts')).toContain(`tooldescription="Reads the list “${title}”."`);
  });
});

it('gives names that are ASCII, unique and at most 30 characters', async () => {
  const long = 'ÜbersichtAllerÜberfälligenRechnungen';
  const { log } = await generate({
    'orders.ts': component('Orders', TABLE),
    'own.ts': "register({ name: 'list_orders', execute() {} });",
    'a.ts': component(long, TABLE),
    'b.ts': component(long, TABLE),
    'c.ts': component(long, TABLE),
  });
  expect(log.match(/list_\S+/g)).toEqual([
    'list_uberfalligen_rechnungen',
    'list_rechnungen_rows',
    'list_rechnungen_rows_2',
    'list_orders_rows',
  ]);
});

describe('the edit', () => {
  it('keeps CRLF, a byte order mark and the layout of a tag', async () => {
    const { read, log } = await generate({
      'orders.ts': `import { Component } from "@angular/core" // Angular\r\n${external().replaceAll('\n', '\r\n')}`,
      'orders.html':
        '\uFEFF<h1>😀 É</h1>\r\n<p-table\r\n\t[value]="a"\r\n/>\r\n<p-table [value]="b"/>',
    });
    expect(read('orders.html')).toBe(
      '\uFEFF<h1>😀 É</h1>\r\n<p-table\r\n\t[value]="a"\r\n\ttoolList\r\n\ttoolname="list_orders_a"\r\n\ttooldescription="Reads the list “😀 É”."\r\n/>\r\n' +
        '<p-table [value]="b" toolList toolname="list_orders_b" tooldescription="Reads the list “😀 É”."/>',
    );
    expect(read('orders.ts')).toContain(
      '// Angular\r\nimport { ListTool } from "ngx-model-context/content"\r\n@',
    );
    expect(log).toContain('orders.html:2  list_orders_a\n  src/app/orders.html:8  list_orders_b');
  });

  it('keeps the escapes of an inline template in quotes', async () => {
    const source = String.raw`@Component({ template: "<h1>\u00c9</h1>\n<p-table [value]=\"a\" />" }) export class Orders {}`;
    const { read } = await generate({ 'orders.ts': source });
    expect(read('orders.ts')).toContain(
      String.raw`\"a\" toolList toolname=\"list_orders\" tooldescription=\"Reads the list “É”.\" />"`,
    );
  });

  it.each([
    ['', ', imports: [ListTool] })'],
    [', imports: SHARED', ', imports: [SHARED, ListTool] })'],
    [', imports: [\n  A,\n  B,\n]', '  B,\n  ListTool,\n]'],
    [', imports: [ListTool]', '[ListTool, ListToolForAgents]'],
  ])('adds the directive to `%s`', async (imports, expected) => {
    const { read } = await generate({ 'orders.ts': external(imports), 'orders.html': TABLE });
    expect(read('orders.ts')).toContain(expected);
  });

  it('adds the directive once to the NgModule that declares the components', async () => {
    const declared = external(', standalone: false');
    const { read } = await generate({
      'orders.ts': declared,
      'orders.html': TABLE,
      'more.ts': component('More', TABLE).replace('imports: []', 'standalone: false'),
      'module.ts': `import { Orders } from './orders'; import { More } from './more';
        const PAGES = [Orders, More]; @NgModule({ declarations: [...PAGES], imports: [Shared] }) class Shop {}`,
    });
    expect(read('module.ts')).toContain('imports: [Shared, ListTool] }');
    expect(read('orders.ts')).toBe(declared);
  });

  it.each([
    ['does not parse', `${TABLE}\n</div>`, 'orders.html:2  The template: it does not parse.'],
    ['would not parse', '<p-table [value]="a" // Rows\n></p-table>', 'would not parse'],
    ['is in another encoding', Buffer.from(`<h1>É</h1>${TABLE}`, 'latin1'), 'not in UTF-8'],
  ])('leaves a template that %s as it was, and names it', async (_, html, message) => {
    const { tree, read, log } = await generate({ 'orders.ts': external(), 'orders.html': html });
    expect(tree.read('/src/app/orders.html')).toEqual(Buffer.from(html));
    expect(read('orders.ts')).toBe(external());
    expect(log).toContain(message);
  });

  it('names a template that is put together in code', async () => {
    expect((await page('${HEADER}' + TABLE)).log).toContain('neither one plain string');
  });
});

describe('--path', () => {
  const files = {
    'orders.ts': component('Orders', TABLE),
    'admin/users.ts': component('Users', TABLE),
  };

  it.each(['src/app/admin', './src/app/admin/', 'src\\app\\admin\\users.ts'])(
    'keeps to %s',
    async (path) => {
      const { read } = await generate(files, { path });
      expect(read('admin/users.ts')).toContain('toolname="list_users"');
      expect(read('orders.ts')).toBe(files['orders.ts']);
    },
  );

  it('refuses a folder that is not there', async () => {
    await expect(generate(files, { path: 'admin' })).rejects.toThrow('There is no "admin".');
  });
});
