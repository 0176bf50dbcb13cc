/** @jest-environment node */
import { devDependencies } from '../../../../package.json';
import { changedFiles, CONFIG, newApp, ngAdd, replaceIn } from '../spec-support/workspace';

const PACKAGE = '@w3c/webmcp-polyfill';
const FEATURE = `withPolyfill(() => import('${PACKAGE}/auto' as string)),`;

async function addTo(config: string) {
  const app = await newApp();
  app.overwrite(CONFIG, config);
  return { app, ...(await ngAdd(app, { polyfill: true })) };
}

describe('--polyfill', () => {
  it('installs the version that the library is tested with, and loads it', async () => {
    const { tree, tasks } = await ngAdd(await newApp(), { polyfill: true });
    expect(tree.readJson('/package.json')).toMatchObject({
      dependencies: { [PACKAGE]: devDependencies[PACKAGE] },
    });
    expect(tasks).toEqual(['node-package']);
    expect(tree.readText(CONFIG)).toContain('import { provideModelContext, withPolyfill } from');
    expect(tree.readText(CONFIG)).toContain(`\n      ${FEATURE}\n    )`);
  });

  it('keeps a version that the app has chosen', async () => {
    const app = await newApp();
    replaceIn(
      app,
      '/package.json',
      '"dependencies": {',
      `"dependencies": { "${PACKAGE}": "0.2.0",`,
    );
    const { tree } = await ngAdd(app, { polyfill: true });
    expect(changedFiles(app, tree)).toEqual(['/angular.json', CONFIG]);
  });

  it('keeps other features, a byte order mark and Windows line ends', async () => {
    const { tree } = await addTo(
      "\uFEFFimport { provideModelContext } from 'ngx-model-context';\r\n" +
        'export const providers = [provideModelContext(audit)];\r\n',
    );
    const text = tree.read(CONFIG)!.toString();
    expect(text).toMatch(/^\uFEFFimport \{ provideModelContext, withPolyfill \}/);
    expect(text).toContain(`\r\n  ${FEATURE}audit)];\r\n`);
  });

  it('follows a namespace import', async () => {
    const { tree } = await addTo(
      "import * as mc from 'ngx-model-context'; mc.provideModelContext();",
    );
    expect(tree.readText(CONFIG)).toContain(`mc.${FEATURE}`);
  });

  it('leaves an app with a polyfill of its own alone, and says so', async () => {
    const { app, tree, log } = await addTo(`
      import { provideModelContext, withPolyfill } from 'ngx-model-context';
      provideModelContext(withPolyfill(() => import('./own')));`);
    expect(changedFiles(app, tree)).toEqual(['/angular.json']);
    expect(log).toContain(`${CONFIG} already calls withPolyfill().`);
  });
});
