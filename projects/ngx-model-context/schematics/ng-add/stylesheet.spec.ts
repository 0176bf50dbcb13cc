/** @jest-environment node */
import { buildTarget, editBuildTarget, newApp, ngAdd } from '../spec-support/workspace';

const OURS = 'ngx-model-context/styles.css';

describe('adding the stylesheet', () => {
  it("puts it before the app's own", async () => {
    const { tree } = await ngAdd(await newApp());
    expect(buildTarget(tree).options.styles).toEqual([OURS, 'src/styles.css']);
    expect(buildTarget(tree).configurations.production.styles).toBeUndefined();
  });

  it('starts a list, and joins that of a configuration which replaces it', async () => {
    const app = await newApp();
    const theme = { input: 'src/styles.css', bundleName: 'theme' };
    editBuildTarget(app, (build) => {
      delete build.options.styles;
      build.configurations.production.styles = [theme];
    });
    const { options, configurations } = buildTarget((await ngAdd(app)).tree);
    expect(options.styles).toEqual([OURS]);
    expect(configurations.production.styles).toEqual([OURS, theme]);
  });

  it.each([
    [`@import '${OURS}';`, ['src/styles.css']],
    [`/* @import '${OURS}'; */`, [OURS, 'src/styles.css']],
  ])('loads it once in an app whose styles say %s', async (css, styles) => {
    const app = await newApp();
    app.overwrite('/src/styles.css', css);
    expect(buildTarget((await ngAdd(app)).tree).options.styles).toEqual(styles);
  });
});
