import type { SchemaObject } from 'ngx-model-context/internal';
import type { NavigationPage } from './navigation-page';
import { parametersOf } from './pages';

/** One flat schema for all pages, since some model APIs take no union. */
export function schemaOf(pages: readonly NavigationPage[]): SchemaObject {
  const params = groupOf(pages, 'The parameters that the page needs.', (page) =>
    parametersOf(page).map((name) => [name, 'Required']),
  );
  const query = groupOf(pages, 'Optional settings of the page.', (page) =>
    Object.entries(page.query ?? {}),
  );
  const page = {
    type: 'string',
    description: 'The page to open. Leave it out to learn where the user is.',
    enum: pages.map(({ name }) => name),
    anyOf: pages.map(({ name, description }) => ({
      type: 'string',
      const: name,
      title: description,
    })),
  };
  return {
    type: 'object',
    properties: { page, ...(params && { params }), ...(query && { query }) },
  };
}

function groupOf(
  pages: readonly NavigationPage[],
  description: string,
  describe: (page: NavigationPage) => string[][],
): SchemaObject | undefined {
  // For each name: its descriptions, and the pages that each is true of.
  const uses = new Map<string, Map<string, string[]>>();
  for (const page of pages) {
    for (const [name, text] of describe(page)) {
      const texts = uses.get(name) ?? new Map<string, string[]>();
      uses.set(name, texts.set(text, [...(texts.get(text) ?? []), page.name]));
    }
  }
  if (!uses.size) return undefined;
  const properties = [...uses].map(([name, texts]) => {
    const lines = [...texts].map(
      ([text, names]) => `${text.replace(/\.$/, '')} (on ${names.join(', ')}).`,
    );
    return [name, { type: 'string', description: lines.join(' ') }];
  });
  return { type: 'object', description, properties: Object.fromEntries(properties) };
}
