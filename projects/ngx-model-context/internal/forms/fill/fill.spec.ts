import { changesIn } from '../journal/changes';
import { EditLog } from '../journal/edit-log';
import { Journal } from '../journal/journal';
import { Plan } from '../plan/plan';
import { call, memoryForm } from '../spec-support/memory-form';
import { allSlots } from '../survey/slot';
import { Fill } from './fill';
import type { FillHooks } from './fill-target';

async function run(
  { target }: ReturnType<typeof memoryForm>,
  sent: object,
  hooks: Partial<FillHooks> = {},
) {
  const never = () => false;
  const journal = new Journal(new EditLog(), () => undefined);
  journal.see(allSlots(target.root));
  const start = journal.mark();
  const all = { journal, start, usersSince: 0, signal: { aborted: false } };
  const fill = new Fill(target, call, { ...all, isUsers: never, isLoading: never, ...hooks });
  await fill.run(new Plan(target.root, sent, call.fit));
  return { journal, ...changesIn(target.root, journal, { start, filled: journal.mark() }) };
}

describe('a fill', () => {
  it('writes what another value unlocks or brings, in any order', async () => {
    const form = memoryForm(
      { region: '', street: '', country: '' },
      {
        region: { options: ({ country }) => (country ? ['Kent'] : []) },
        street: { locked: ({ region }) => !region },
      },
    );
    const sent = { street: 'Elm', region: 'Kent', country: 'UK' };
    await run(form, sent);
    expect(form.values).toEqual(sent);
    expect(form.writes).toEqual(['country', 'region', 'street']);
  });

  it('writes again what the app has cleared, and tells what it has clamped', async () => {
    const form = memoryForm(
      { city: '', country: '', qty: 1 },
      {
        country: { written: (values) => (values.city = '') },
        qty: { written: (values) => (values.qty = Math.min(values.qty, 10)) },
      },
    );
    const fill = await run(form, { qty: 50, city: 'Leeds', country: 'UK' });
    expect(form.writes).toEqual(['qty', 'city', 'country', 'city']);
    expect(fill.changedByApp).toEqual({ qty: 10 });
  });

  it('ends when two fields undo each other', async () => {
    const form = memoryForm(
      { a: '', b: '' },
      { a: { written: (values) => (values.b = '') }, b: { written: (values) => (values.a = '') } },
    );
    expect((await run(form, { a: '1', b: '2' })).changedByApp).toEqual({ b: '' });
  });

  it('takes back a choice that a later value has made stale', async () => {
    const form = memoryForm(
      { region: '', country: 'UK' },
      { region: { options: ({ country }) => (country === 'UK' ? ['Kent'] : ['Ohio']) } },
    );
    await expect(run(form, { region: 'Kent', country: 'US' })).rejects.toMatchObject({
      code: 'invalid_input',
      written: ['country'],
    });
    expect(form.values).toEqual({ region: '', country: 'US' });
  });

  it("leaves the user's field alone, and can take its own values back", async () => {
    const form = memoryForm({ mine: 'typed', name: 'Bo', same: 'x' });
    const fill = await run(
      form,
      { mine: 'sent', name: 'Ada', same: 'x' },
      { isUsers: (field) => field.value() === 'typed' },
    );
    expect(fill.journal.agentEdits().map(({ slot }) => slot.path)).toEqual([['name']]);
    fill.journal.takeBack(() => true);
    expect(form.values).toEqual({ mine: 'typed', name: 'Bo', same: 'x' });
  });
});
