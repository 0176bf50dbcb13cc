import { expect } from '@playwright/test';
import { LISTS } from './cases';
import { test } from './support/stage';

const namesIn = ({ rows }) => rows.map(({ cells, text }) => text ?? cells.Name);

for (const [kit, { scenes }] of Object.entries(LISTS)) {
  for (const name of Object.keys(scenes!).filter((each) =>
    /^(plain|scrolling|expandable) /.test(each),
  )) {
    test(`${kit}: its ${name} is read, selected, opened and emptied`, async ({ scene }) => {
      const stage = await scene(kit, name);
      const read = () => stage.call({ from: 1 }, 'list');
      const first = await read();
      expect([namesIn(first), first.total, first.partial]).toEqual([
        ['Ada', 'Bo', 'Cy'],
        3,
        undefined,
      ]);

      for (const items of [['Ada', 'Cy'], ['Bo']]) {
        expect(await stage.call({ items }, 'select')).toEqual({ ok: true, selected: items });
        expect((await stage.inPage((page) => page.selected())).sort()).toEqual(items);
      }
      expect((await read()).rows.map(({ selected }) => selected)).toEqual([
        undefined,
        true,
        undefined,
      ]);
      expect(await stage.call({ item: 'Cy' }, 'act')).toMatchObject({ ok: true });
      expect(await stage.inPage((page) => page.saved)).toEqual(['open Cy']);

      if (name.startsWith('expandable')) {
        const { buttons } = first.rows[1];
        expect(buttons).toEqual([expect.stringMatching(/expand/i)]);
        await stage.call({ item: 'Bo', action: buttons[0] }, 'act');
        await expect
          .poll(async () => namesIn(await read()))
          .toEqual(['Ada', 'Bo', 'About Bo', 'Cy']);
        expect((await read()).total).toBe(3);
      }

      await stage.inPage((page) => page.rows.set([]));
      await expect.poll(read).toEqual({ ok: true, rows: [], from: 1, total: 0 });
    });
  }
}

test('AG Grid: a column that the user has dragged keeps its values', async ({ scene }) => {
  const stage = await scene('grids', 'plain table of AG Grid');
  const cells = async () => Object.entries((await stage.call({}, 'list')).rows[0].cells).join(' ');
  expect(await cells()).toBe('Name,Ada Cost,40 Price,95');
  const [from, to] = await Promise.all(
    ['Price', 'Cost'].map((text) => stage.page.getByText(text).boundingBox()),
  );
  await stage.page.mouse.move(from!.x + 5, from!.y + 5);
  await stage.page.mouse.down();
  await stage.page.mouse.move(to!.x, to!.y + 5, { steps: 10 });
  await stage.page.mouse.up();
  await expect.poll(cells).toBe('Name,Ada Price,95 Cost,40');
});

for (const [kit, { scenes }] of Object.entries(LISTS)) {
  for (const name of Object.keys(scenes!).filter((each) => each.startsWith('folded '))) {
    test(`${kit}: its ${name} has a total once it is unfolded`, async ({ scene }) => {
      const stage = await scene(kit, name);
      const folded = await stage.call({}, 'list');
      expect([namesIn(folded), folded.rows[0].expanded, folded.total, folded.partial]).toEqual([
        ['Clay', 'Glaze'],
        false,
        undefined,
        true,
      ]);
      const action = folded.rows[0].buttons.find((label) => /expand/i.test(label));
      expect(await stage.call({ item: 'Clay', action }, 'act')).toMatchObject({ ok: true });
      const open = await stage.call({}, 'list');
      expect([namesIn(open), open.rows.map(({ level }) => level), open.total]).toEqual([
        ['Clay', 'Red', 'White', 'Glaze'],
        [1, 2, 2, 1],
        4,
      ]);
    });
  }
}

test('ngx-datatable: its cells are no buttons, and a row far down is pressed', async ({
  scene,
}) => {
  const stage = await scene('grids', 'ngx-datatable with virtual scroll');
  const { rows } = await stage.call({ find: 'P101' }, 'list');
  expect(rows).toEqual([{ cells: { Name: 'P101', Age: '100' }, item: expect.any(String) }]);
  expect(await stage.call({ item: rows[0].item }, 'act')).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual(['edit P101']);
});
