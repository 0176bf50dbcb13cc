import { openShop } from '../spec-support/open-shop';

describe('the support page', () => {
  it('answers a search with the articles that it shows', async () => {
    const { agent, page } = await openShop('/support');
    expect(await agent.call('search_help', { query: 'vegan?' })).toMatchObject({
      articles: [{ title: 'Allergies' }],
    });
    expect(page.textContent).not.toContain('Refunds');
    expect(await agent.call('search_help', { query: 'zeppelin' })).toEqual({ articles: [] });
  });

  it.each([
    ['allergy', 'Allergies'],
    ['pickup', 'Delivery and pick-up'],
    ['discounts', 'Promo codes'],
    ['10%', 'Promo codes'],
    ['$3', 'Delivery and pick-up'],
    ['22', 'Delivery and pick-up'],
  ])('finds the article on %s', async (query, title) => {
    const { agent } = await openShop('/support');
    expect(await agent.call('search_help', { query })).toMatchObject({ articles: [{ title }] });
  });

  it("offers the guide's request form", async () => {
    const { agent } = await openShop('/support');
    const tool = (await agent.listTools()).find(({ name }) => name === 'supportRequestTool');
    expect(tool?.inputSchema).toMatchObject({
      properties: {
        firstName: { type: 'string', description: 'First name' },
        lastName: { type: 'string', description: 'Last name' },
        select: { enum: ['Customer happiness team', 'Distribution team', 'Website support team'] },
      },
      required: ['select'],
    });
  });
});
