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

  it('adds to a list that follows a spread', async () => {
    const app = await newApp();
    replaceIn(app, CONFIG, 'providers: [', '...base, providers: [...base.providers,');
    expect((await ngAdd(app)).tree.readText(CONFIG)).toContain('provideModelContext()');
  });

  it.each([
    [CONFIG, 'providers: shared'],
    [CONFIG, "'providers': [shared]"],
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
