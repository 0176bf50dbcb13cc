/** @jest-environment node */
import { Tree } from '@angular-devkit/schematics';
import { editBuildTarget, INDEX, newApp, ngAdd, replaceIn, TOKEN } from '../spec-support/workspace';

const tag = (token: string) => `<meta http-equiv="origin-trial" content="${token}">`;
const addToken = async (app: Tree, originTrialToken = TOKEN) =>
  (await ngAdd(app, { originTrialToken })).tree;

describe('--origin-trial-token', () => {
  it('writes the tag at the end of the head', async () => {
    const tree = await addToken(await newApp());
    expect(tree.readText(INDEX)).toContain(`>\n  ${tag(TOKEN)}\n</head>`);
  });

  it('adds a second token beside the first', async () => {
    const tree = await addToken(await addToken(await newApp()), 'AqZ+');
    expect(tree.readText(INDEX)).toContain(`${tag(TOKEN)}\n  ${tag('AqZ+')}\n</head>`);
  });

  it('looks past comments', async () => {
    const app = await newApp();
    const comment = `<!-- 🍕 ${tag(TOKEN)} </head> -->`;
    app.overwrite(INDEX, `<head>\n${comment}\n</head>`);
    const tree = await addToken(app);
    expect(tree.readText(INDEX)).toBe(`<head>\n${comment}\n  ${tag(TOKEN)}\n</head>`);
  });

  it('writes to the index page of each configuration', async () => {
    const app = await newApp();
    app.create('/src/live.html', app.readText(INDEX));
    editBuildTarget(app, ({ configurations }) => {
      configurations.production.index = { input: 'src/live.html', output: 'index.html' };
    });
    const tree = await addToken(app);
    expect(tree.readText(INDEX)).toContain(tag(TOKEN));
    expect(tree.readText('/src/live.html')).toContain(tag(TOKEN));
  });

  it.each(['', 'two words', '"><script>alert(1)</script>', '$&', `${TOKEN}\n`, tag(TOKEN)])(
    'refuses %j',
    async (token) => {
      await expect(addToken(await newApp(), token)).rejects.toThrow('takes the token alone');
    },
  );

  it('refuses a page without a head', async () => {
    const app = await newApp();
    replaceIn(app, INDEX, '</head>', '');
    await expect(addToken(app)).rejects.toThrow('src/index.html has no </head>');
  });

  it('refuses an app without a page', async () => {
    const app = await newApp();
    editBuildTarget(app, ({ options }) => (options.index = false));
    await expect(addToken(app)).rejects.toThrow('no index page');
  });
});
