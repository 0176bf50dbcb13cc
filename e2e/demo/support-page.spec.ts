import { approve, call, expect, test, visit } from './support/demo';
import { openInspector } from './support/inspector';

test('a request with only a topic is not sent, whoever filled it in', async ({ page }) => {
  const error = page.getByText('Write your question, or give your name.');
  await visit(page, '/support', 'supportRequestTool');
  await page.getByLabel('What do you need?').selectOption('Distribution team');
  await page.getByLabel('Your question').fill('  ');
  await page.getByRole('button', { name: 'Send request' }).click();
  await expect(error).toBeVisible();
  await expect(page.getByText('Thank you')).toBeHidden();
  await page.getByLabel('First name').fill('Ada');
  await expect(error).toBeHidden();

  await visit(page, '/support', 'supportRequestTool');
  const request = call(page, 'supportRequestTool', { select: 'Distribution team' });
  await approve(page);
  await expect(error).toBeVisible();
  expect(await request).toMatchObject({
    code: 'submit_failed',
    issues: [{ message: 'Write your question, or give your name.' }],
  });
});

test('opening Support shows its articles, and leaves no gap in the coverage', async ({ page }) => {
  const { inspector, button } = await openInspector(page, '/');
  const { shows } = await call(page, 'open_page', { page: 'support' });
  expect(shows.list_help_articles.total).toBe(5);
  expect(shows.list_help_articles.rows[2].text).toContain('AGENT10');
  await button('Coverage').click();
  await expect(inspector).toContainText('Nothing found on this page');

  await call(page, 'search_help', { query: 'zeppelin' });
  expect(await call(page, 'list_help_articles')).toMatchObject({ rows: [] });
});
