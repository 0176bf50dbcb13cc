/** @jest-environment node */
import {
  changedFiles,
  CONFIG,
  INDEX,
  MODULE,
  newApp,
  ngAdd,
  TOKEN,
} from '../spec-support/workspace';
import { angularVersion } from '../source/angular-version';

jest.mock('../source/angular-version', () => ({ angularVersion: jest.fn(() => '22.0.0') }));

const everything = { polyfill: true, originTrialToken: TOKEN };

describe.each([
  ['a standalone app', {}, CONFIG],
  ['an NgModule app', { standalone: false }, MODULE],
  ['a standalone app with SSR', { ssr: true }, CONFIG],
  ['an NgModule app with SSR', { standalone: false, ssr: true }, MODULE],
])('ng add in %s', (_, kind, root) => {
  it('adds the provider and the stylesheet, and nothing else', async () => {
    const app = await newApp(kind);
    const { tree, tasks } = await ngAdd(app);
    expect(changedFiles(app, tree)).toEqual(['/angular.json', root]);
    expect(tree.readText(root)).toContain(
      "import { provideModelContext } from 'ngx-model-context';",
    );
    expect(tree.readText(root)).toMatch(/providers: \[[^\]]*provideModelContext\(\)/);
    expect(tasks).toEqual([]);
  });

  it('changes nothing on a second run, with or without the options', async () => {
    const first = await ngAdd(await newApp(kind), everything);
    for (const options of [everything, {}]) {
      const second = await ngAdd(first.tree, options);
      expect(changedFiles(first.tree, second.tree)).toEqual([]);
      expect(second.tasks).toEqual([]);
    }
  });

  it('ends the same whether the options come with the first run or a later one', async () => {
    const plain = await ngAdd(await newApp(kind));
    const later = await ngAdd(plain.tree, everything);
    const atOnce = await ngAdd(await newApp(kind), everything);
    expect(changedFiles(plain.tree, later.tree)).toEqual(['/package.json', root, INDEX]);
    expect(changedFiles(atOnce.tree, later.tree)).toEqual([]);
  });
});

it('runs the generator with --tools, and only then', async () => {
  const app = await newApp();
  app.overwrite('/src/app/app.html', '<form [formGroup]="form"><input formControlName="a"></form>');
  expect((await ngAdd(app)).tree.readText('/src/app/app.html')).not.toContain('toolname');

  const { tree, log } = await ngAdd(app, { tools: true });
  expect(tree.readText('/src/app/app.html')).toContain('toolname="fill_app"');
  expect(tree.readText(CONFIG).match(/provideModelContext\(\)/g)).toHaveLength(1);
  expect(log).toContain('src/app/app.html:1  fill_app');
});

describe('the version of Angular', () => {
  it.each(['16.2.12', '19.2.0', '20.2.4'])('is too old at %s', async (version) => {
    jest.mocked(angularVersion).mockReturnValueOnce(version);
    await expect(ngAdd(await newApp())).rejects.toThrow(
      `needs Angular 20.3 or later, and this workspace has ${version}.`,
    );
  });

  it.each(['20.3.0', '21.0.0', '22.1.0-next.2'])('is enough at %s', async (version) => {
    jest.mocked(angularVersion).mockReturnValueOnce(version);
    const { tree } = await ngAdd(await newApp());
    expect(tree.readText(CONFIG)).toContain('provideModelContext()');
  });
});

describe('what ng add says', () => {
  it('ends with what to write, how to turn WebMCP on and what a deployed site needs', async () => {
    const { log } = await ngAdd(await newApp());
    expect(log).toContain('ng generate ngx-model-context:tools');
    expect(log).toContain('registerTool');
    expect(log).toContain('--enable-features=WebMCP');
    expect(log).toMatch(/deployed site needs a token .* or the polyfill/);
  });

  it('gives the lines to add by hand, for the options that were asked for', async () => {
    const app = await newApp();
    app.overwrite('/src/main.ts', "import('a-shell').then((shell) => shell.start());");

    const plain = await ngAdd(app).catch((error) => error.message);
    expect(plain).toContain('Could not set up "shop"');
    expect(plain).toContain('  provideModelContext()');
    expect(plain).toContain("@import 'ngx-model-context/styles.css';");
    expect(plain).not.toMatch(/polyfill|<meta/i);

    const full = await ngAdd(app, everything).catch((error) => error.message);
    expect(full).toContain('npm install "@w3c/webmcp-polyfill@');
    expect(full).toContain('provideModelContext(withPolyfill(() => import(');
    expect(full).toContain(`<meta http-equiv="origin-trial" content="${TOKEN}">`);
  });

  it('refuses an option that it does not know', async () => {
    await expect(ngAdd(await newApp(), { polyfil: true })).rejects.toThrow('polyfil');
  });
});
