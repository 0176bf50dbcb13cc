/** @jest-environment node */
import {
  buildTarget,
  changedFiles,
  CONFIG,
  emptyWorkspace,
  generate,
  newApp,
  ngAdd,
} from '../spec-support/workspace';

const twoApps = async () => generate('application', { name: 'admin' }, await newApp());
const withLibrary = async () => generate('library', { name: 'ui' }, await newApp());

describe('choosing the application', () => {
  it('takes the only one, whatever libraries stand beside it', async () => {
    const workspace = await withLibrary();
    expect(changedFiles(workspace, (await ngAdd(workspace)).tree)).toContain(CONFIG);
  });

  it('sets up the one named by --project, even after another', async () => {
    const shop = await ngAdd(await twoApps(), { project: 'shop' });
    expect(buildTarget(shop.tree, 'admin').options.styles).toHaveLength(1);

    const admin = await ngAdd(shop.tree, { project: 'admin' });
    expect(changedFiles(shop.tree, admin.tree)).toEqual([
      '/angular.json',
      `/projects/admin${CONFIG}`,
    ]);
  });

  it('does not guess between several', async () => {
    await expect(ngAdd(await twoApps())).rejects.toThrow(
      'Pass --project with one of: shop, admin.',
    );
  });

  it.each(['ui', 'shpo'])('lists the applications when --project is %s', async (project) => {
    await expect(ngAdd(await withLibrary(), { project })).rejects.toThrow(
      `"${project}" is not an application here. Pass --project with one of: shop.`,
    );
  });

  it('says so when there is none', async () => {
    await expect(ngAdd(await emptyWorkspace())).rejects.toThrow('has no application');
  });
});
