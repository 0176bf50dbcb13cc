import { openShop } from '../spec-support/open-shop';
import { readShareCode } from './share-link';

// Links of this shape are out in the world: never edit the sample.
const { link, pizza } = jest.requireActual('../spec-support/v1-share-link.json');

describe('share links', () => {
  it('open the frozen sample of version 1, and write it again', async () => {
    const { agent } = await openShop(link);
    expect(await agent.call('get_pizza')).toMatchObject(pizza);
    expect(await agent.call('share_pizza')).toEqual({ url: `http://localhost${link}` });
  });

  it('show a message and a plain pizza when damaged', async () => {
    const { agent, page } = await openShop('/?pizza=v1.anchovy-small-2.large.bbq.11');
    expect(page.querySelector('[role=alert]')?.textContent).toContain('damaged');
    expect(await agent.call('get_pizza')).toMatchObject({ size: 'Medium', toppings: [] });
  });

  it('are damaged wherever they are cut short', () => {
    const code = link.split('=')[1];
    const cuts = Array.from(code, (_, length) => code.slice(0, length));
    expect(cuts.filter(readShareCode)).toEqual([]);
  });

  it.each([
    'v2..large.bbq.11',
    'v1..huge.bbq.11',
    'v1..large.constructor.11',
    'v1.corn-small-0.large.bbq.11',
    'v1.corn-small-60_basil-small-41.large.bbq.11',
  ])('do not accept %s', (code) => expect(readShareCode(code)).toBeUndefined());
});
