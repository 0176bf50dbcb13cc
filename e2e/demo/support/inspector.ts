import type { Page } from '@playwright/test';
import { visit } from './demo';

export async function openInspector(page: Page, path: string) {
  await visit(page, path, 'open_page');
  const inspector = page.getByRole('complementary', { name: 'WebMCP inspector' });
  const button = (name: string | RegExp) => inspector.getByRole('button', { name, exact: true });
  await button(/^WebMCP/).click();
  return {
    inspector,
    button,
    input: inspector.getByLabel('Input'),
    answer: inspector.getByRole('status'),
  };
}
