import { expect } from '@playwright/test';
import { LISTS } from './cases';
import { test } from './support/stage';

const ALL = Array.from({ length: 125 }, (_, index) => `P${`${index + 1}`.padStart(3, '0')}`);
const namesIn = ({ rows }) => rows.map(({ cells, text }) => text ?? cells.Name);

for (const [kit, { scenes }] of Object.entries(LISTS)) {
  for (const name of Object.keys(scenes!).filter(
    (each) => !/^(plain|scrolling|expandable|folded) /.test(each),
  )) {
    test(`${kit}: ${name} is read whole`, async ({ scene }) => {
      const stage = await scene(kit, name);
      const first = await stage.call({}, 'list');
      expect(first).toMatchObject({ ok: true, from: 1, total: 125 });
      expect(namesIn(first)).toEqual(ALL.slice(0, first.next - 1));

      const isPaged = first.rows.length === 10;
      const rows: any[] = [];
      // Three pages of a pager are enough.
      for (let from = isPaged ? 104 : 1; from;) {
        const answer = await stage.call({ from }, 'list');
        expect(answer).toMatchObject({ ok: true, from, total: 125 });
        expect(answer.partial).toBeUndefined();
        rows.push(...answer.rows);
        from = answer.next;
      }
      expect(namesIn({ rows })).toEqual(ALL.slice(isPaged ? 103 : 0));
      if (name.includes('wide')) {
        expect(rows.map(({ cells }) => Object.values(cells).slice(1).join())).toEqual(
          ALL.map((_, row) => Array.from({ length: 12 }, (_, column) => row + column).join()),
        );
      }

      if (name.includes('cards')) return;
      const sort = { column: 'Name', direction: 'descending' };
      expect(namesIn(await stage.call({ sort, from: 1 }, 'list')).slice(0, 2)).toEqual([
        'P125',
        'P124',
      ]);
    });

    if (!/menus|buttons/.test(name)) continue;
    test(`${kit}: a row of ${name} is edited, and deleted once the user agrees`, async ({
      scene,
    }) => {
      const stage = await scene(kit, name);
      const tool = name.includes('menus') ? 'more' : 'act';
      await stage.schema(tool);
      const { item, actions, buttons } = (await stage.call({}, 'list')).rows[2];
      expect(item).toBe('P003');
      if (tool === 'more') expect(actions).toEqual(['more']);
      expect(buttons ?? (await stage.call({ item }, tool)).actions).toEqual(['Edit', 'Delete']);
      expect(await stage.call({ item, action: 'edit' }, tool)).toMatchObject({ ok: true });
      await expect(stage.page.getByText('Merge').filter({ visible: true })).toHaveCount(0);

      for (const pressed of ['No', 'Yes']) {
        const asked = await stage.call({ item, action: 'Delete' }, tool);
        expect(asked).toMatchObject({
          code: 'awaiting_user',
          page: { dialog: { title: 'Sure?', buttons: expect.arrayContaining(['No', 'Yes']) } },
        });
        expect(await stage.inPage((page) => page.saved)).toEqual(['edit P003']);
        await stage.page.getByRole('button', { name: pressed, exact: true }).click();
        expect(await stage.call({ id: asked.id }, 'get_outcome')).toMatchObject({
          ok: true,
          pressed,
        });
      }
      expect(await stage.inPage((page) => page.saved)).toEqual(['edit P003', 'remove P003']);
    });
  }
}
