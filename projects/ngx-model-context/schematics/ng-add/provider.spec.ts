/** @jest-environment node */
import { changedFiles, CONFIG, MODULE, newApp, ngAdd, replaceIn } from '../spec-support/workspace';

const PROVIDERS = /providers: \[[^\]]*\]/;
const provides = `import { provideModelContext as mcp } from 'ngx-model-context';
export const providers = [mcp()];`;

describe('adding the provider', () => {
  it('finds one that the app keeps in another file, under another name', async () => {
    const app = await newApp();
    app.create('/src/app/core/providers.ts', provides);
    expect(changedFiles(app, (await ngAdd(app)).tree)).toEqual(['/angular.json']);
  });

  it('is not misled by a spec or a comment', async () => {
    const app = await newApp();
    app.create('/src/app/cart.spec.ts', provides);
    replaceIn(app, CONFIG, 'providers: [', 'providers: [\n// provideModelContext(),');
    expect((await ngAdd(app)).tree.readText(CONFIG)).toMatch(/provideModelContext\(\)\s*\]/);
  });

  it('gives providers to an app that has none', async () => {
    const app = await newApp();
    replaceIn(app, '/src/main.ts', '(App, appConfig)', '(App)');
    const { tree } = await ngAdd(app);
    expect(tree.readText('/src/main.ts')).toContain('providers: [provideModelContext()]');
  });

  it.each([
    ['a standalone app', {}, CONFIG],
    ['an NgModule app', { standalone: false }, MODULE],
  ])('follows a main.ts that only imports its bootstrap, in %s', async (_, kind, root) => {
    const app = await newApp(kind);
    app.create('/src/bootstrap.ts', app.readText('/src/main.ts'));
    app.overwrite('/src/main.ts', "import('./bootstrap').catch(console.error);");
    const { tree } = await ngAdd(app, { polyfill: true });
    expect(tree.readText(root)).toMatch(/providers: \[[^\]]*provideModelContext\(.*withPolyfill/s);
  });

  it('follows a config through an alias, a barrel and a merge, out of the source root', async () => {
    const app = await newApp();
    const paths = '"paths": { "@shell": ["./libs/shell/index.ts"] },';
    replaceIn(app, '/tsconfig.json', '"compilerOptions": {', `$&${paths}`);
    app.create('/libs/shell/index.ts', "export { default as base } from './config';");
    app.create('/libs/shell/config.ts', "export default { 'providers': [] } satisfies Config;");
    replaceIn(
      app,
      '/src/main.ts',
      "{ appConfig } from './app/app.config'",
      "{ base } from '@shell'",
    );
    replaceIn(app, '/src/main.ts', 'App, appConfig', 'App, mergeApplicationConfig(base, {})');

    const { tree } = await ngAdd(app);
    expect(changedFiles(app, tree)).toEqual(['/angular.json', '/libs/shell/config.ts']);
    expect(tree.readText('/libs/shell/config.ts')).toContain('[provideModelContext()]');
    expect(changedFiles(tree, (await ngAdd(tree)).tree)).toEqual([]);
  });

  it('adds to a list that follows a spread', async () => {
    const app = await newApp();
    replaceIn(app, CONFIG, 'providers: [', '...base, providers: [...base.providers,');
    expect((await ngAdd(app)).tree.readText(CONFIG)).toContain('provideModelContext()');
  });

  it.each([
    [CONFIG, 'providers: shared'],

    [CONFIG, 'providers'],
    [CONFIG, '...base'],
    [MODULE, 'providers: shared'],
    [MODULE, '...base'],
  ])('refuses %s with `%s` rather than lose providers', async (root, providers) => {
    const app = await newApp({ standalone: root === CONFIG });
    replaceIn(app, root, PROVIDERS, providers);
    await expect(ngAdd(app)).rejects.toThrow('not written as an array');
  });
});
