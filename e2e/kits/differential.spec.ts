import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { KITS } from './cases';
import type { Case, FormKind } from './support/case';
import { kindsOf } from './support/generate';
import { BUILT, type Stage, test } from './support/stage';

const STARTS: Record<FormKind, string[]> = {
  reactive: ['empty', 'filled'],
  signal: ['empty'],
  ngModel: ['filled'],
};

test.describe.configure({ mode: 'parallel' });

async function outcome(stage: Stage, { keyByKey }: Case) {
  const state = await stage.snapshot();
  return keyByKey ? { ...state, handled: Object.fromEntries(state.handled) } : state;
}

async function matchesPerson(stage: Stage, form: string, start: string, each: Case) {
  const where = `${form}, ${start}`;
  await stage.show(form, start);
  const before = await stage.snapshot();
  await stage.act(each.person);
  await expect.poll(async () => (await stage.snapshot()).screen.popups, where).toBe(0);
  const byPerson = await outcome(stage, each);
  expect(byPerson.saved, where).toEqual([byPerson.model]);
  expect(byPerson.model, where).not.toEqual(before.model);

  await stage.show(form, start);
  await stage.page.locator('#elsewhere').focus();
  const sent = typeof each.send === 'function' ? each.send(start) : each.send;
  const { changedByApp, ...answer } = await stage.call({ x: sent });
  expect(answer, where).toEqual({ ok: true, status: 'submitted' });
  // A call touches the field even where the kit forgets to.
  const touched = byPerson.touched === undefined ? undefined : true;
  expect(await outcome(stage, each), where).toEqual({ ...byPerson, touched });
  await expect(stage.page.locator('#elsewhere'), where).toBeFocused();
  const reads = typeof each.reads === 'function' ? each.reads(start) : (each.reads ?? sent);
  expect((await stage.call({}, 'read')).x, where).toEqual(reads);
  expect(changedByApp?.x ?? reads, where).toEqual(reads);
}

async function changesNothing(stage: Stage, value: unknown, code: string, why: string) {
  const { model } = await stage.snapshot();
  expect((await stage.call({ x: value })).code, why).toBe(code);
  expect(await stage.snapshot(), why).toMatchObject({ model, saved: [] });
}

async function locksHold(stage: Stage, name: string, each: Case) {
  const sent = typeof each.send === 'function' ? each.send('filled') : each.send;
  // For a field that is not offered, `null` means "leave it".
  if (sent === null) return;
  for (const kind of kindsOf(each).filter((kind) => kind !== 'ngModel')) {
    await stage.show(`${name}/${kind}`, 'filled');
    for (const way of [...(kind === 'reactive' ? (each.locks ?? []) : []), 'form']) {
      await stage.lock(way);
      await changesNothing(stage, sent, 'not_writable', `${kind}, locked by ${way}`);
    }
  }
}

for (const [kitName, kit] of Object.entries(KITS)) {
  test.describe(kitName, () => {
    for (const [name, each] of Object.entries(kit.cases)) {
      test(name, async ({ stageOf }) => {
        const stage = await stageOf(kitName, kit);
        for (const kind of kindsOf(each)) {
          for (const start of STARTS[kind]) {
            await matchesPerson(stage, `${name}/${kind}`, start, each);
          }
        }

        if (each.schema) {
          await stage.show(`${name}/reactive`, 'new');
          expect(await stage.schema()).toMatchObject(each.schema);
        }

        await stage.show(`${name}/reactive`, 'empty');
        for (const value of each.refuses ?? []) {
          await changesNothing(stage, value, 'invalid_input', `sent ${JSON.stringify(value)}`);
        }
        await locksHold(stage, name, each);
        expect(stage.errors).toEqual([]);
      });
    }

    for (const name of Object.keys(kit.withheld ?? {})) {
      test(`${name} is not offered`, async ({ stageOf }) => {
        const stage = await stageOf(kitName, kit);
        for (const start of ['empty', 'filled']) {
          await stage.show(`${name}/reactive`, start);
          expect((await stage.schema()).properties ?? {}).toEqual({});
          expect(await stage.call({}, 'read')).toEqual({});
          await changesNothing(stage, '1234', 'not_writable', start);
        }
      });
    }

    test(`downloads ${kit.adapted ? 'one adapter' : 'no adapter'}`, async ({ stageOf }) => {
      const stage = await stageOf(kitName, kit);
      await stage.show(`${Object.keys(kit.cases)[0]}/reactive`, 'empty');
      await stage.call({}, 'read');
      const adapters = stage.scripts
        .filter((path) => path.endsWith('.js'))
        .filter((path) => /as ADAPTERS\b/.test(readFileSync(BUILT + path, 'utf8')));
      expect(kit.hasBase ? [1, 2] : [Number(kit.adapted)]).toContain(adapters.length);
    });
  });
}

test('an autocomplete follows a change of requireSelection', async ({ stageOf }) => {
  const stage = await stageOf('material', KITS['material']);
  await stage.show('autocomplete of text/reactive', 'filled');
  expect(await stage.call({ x: 'Tiny' })).toEqual({ ok: true, status: 'submitted' });
  await stage.lock('strict');
  expect((await stage.call({ x: 'Large' })).code).toBe('invalid_input');
  expect(await stage.snapshot()).toMatchObject({ model: 'Tiny', screen: { states: ['Tiny'] } });
});
