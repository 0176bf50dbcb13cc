import { plainField } from '../models/plain-field';
import { EditLog } from './edit-log';
import { Journal } from './journal';

/** One field, and its three authors. */
function setUp(start = 'record') {
  const journal = new Journal(new EditLog(), () => undefined);
  const state = { value: start };
  const slot: any = {
    kind: 'value',
    path: ['a'],
    field: { ...plainField(null), value: () => state.value },
  };
  journal.see([slot]);
  const openForAgent = () =>
    journal.openForAgent(slot, {
      call: journal.mark(),
      isUsers: ({ author }) => author === 'user',
      putBack: (value) => (state.value = value as string),
    });
  const enter = (write, value: string) => {
    state.value = value;
    journal.close(slot, write);
    return write;
  };
  return {
    ...{ journal, state, slot, openForAgent },
    user: (value: string) => enter(journal.openForUser(slot), value),
    agent: (value: string) => enter(openForAgent(), value),
    author: () => journal.standing(slot)?.author ?? 'app',
  };
}

describe('the journal', () => {
  it("gives the user's entry back as the user's, from under several calls", () => {
    const { journal, state, user, agent, author } = setUp();
    user('mine');
    agent('first');
    expect(agent('second').overwritesUser).toBe(true);
    expect(journal.takeBack(({ overwritesUser }) => overwritesUser)).toHaveLength(2);
    expect([state.value, author()]).toEqual(['mine', 'user']);
  });

  it.each(['user', 'app'])('takes nothing back once the %s has changed it', (who) => {
    const { journal, state, user, agent, author } = setUp();
    agent('sent');
    if (who === 'user') user('later');
    else state.value = 'later';
    expect(journal.takeBack(() => true)).toEqual([]);
    expect([state.value, author()]).toEqual(['later', who]);
  });

  it('credits a value that a debounce delivers late to who typed it last', () => {
    const { journal, state, slot, openForAgent, author } = setUp('');
    const sent = openForAgent();
    journal.openForUser(slot);
    journal.close(slot, sent);
    state.value = 'Dear Ada';
    journal.see([slot]);
    expect([author(), journal.agentEdits()]).toEqual(['user', []]);
    state.value = 'loaded';
    expect(author()).toBe('app');
  });

  it('knows what a field held at a time, and who has edited it since', () => {
    const { journal, slot, user } = setUp();
    const time = journal.mark();
    expect(journal.wasEditedByUser(slot.field, time)).toBe(false);
    user('mine');
    expect(journal.differsFrom(slot, time)).toBe(true);
    user('record');
    expect(journal.differsFrom(slot, time)).toBe(false);
    expect(journal.wasEditedByUser(slot.field, time)).toBe(true);
  });

  it('forgets only the values from before a save', () => {
    const { journal, agent } = setUp();
    agent('saved');
    const time = journal.mark();
    const later = agent('later');
    journal.saved(time);
    expect(journal.agentEdits()).toEqual([later]);
  });
});
