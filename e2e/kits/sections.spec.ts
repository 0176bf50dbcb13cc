import { expect } from '@playwright/test';
import { KITS } from './cases';
import { test } from './support/stage';

const PERSON = { name: 'Ada', city: 'Lyon', zip: '69' };

for (const [kit, { scenes = {} }] of Object.entries(KITS)) {
  for (const name of Object.keys(scenes).filter((each) => /tabs|panels|steps/.test(each))) {
    test(`${kit}: a call fills ${name}`, async ({ scene }) => {
      let stage = await scene(kit, name);
      const isLazy = name.startsWith('lazy');
      const keys = Object.keys((await stage.schema()).properties);
      if (isLazy) expect(keys).not.toContain('city');
      else expect(keys).toEqual(Object.keys(PERSON));
      expect(await stage.call(PERSON)).toMatchObject({ ok: true });
      expect(await stage.inPage((page) => page.saved)).toEqual([PERSON]);

      stage = await scene(kit, name);
      if (name.includes('linear')) {
        expect(await stage.call({ zip: '69' })).toMatchObject({
          code: 'invalid_form',
          issues: [{ path: 'name' }],
        });
      }
      if (isLazy) {
        expect(await stage.call({ name: 'Ada' })).toMatchObject({
          code: 'incomplete',
          issues: expect.arrayContaining([{ path: 'city', message: 'is left to fill' }]),
        });
      }
      expect(await stage.inPage((page) => page.saved)).toEqual([]);
      expect(await stage.call({ ...(!isLazy && { name: 'Ada' }), zip: '69' })).toMatchObject({
        ok: true,
      });
      expect(await stage.inPage((page) => page.saved)).toEqual([{ ...PERSON, city: 'Oslo' }]);
    });
  }
}
