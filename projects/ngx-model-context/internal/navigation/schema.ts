import type { SchemaObject } from 'ngx-model-context/internal';
import { groupBy } from 'ngx-model-context/internal/util';
import type { NavigationPage } from './navigation-page';
import { parametersOf } from './pages';

const FIND = { type: 'string', description: "Words to look for in all rows of the page's lists." };

/** One flat schema for all pages, since some model APIs take no union. It says each thing once. */
export function schemaOf(pages: readonly NavigationPage[]): SchemaObject {
  const params = groupOf(pages, "The page's record.", (page) =>
    parametersOf(page).map((name) => [name, 'Required']),
  );
  const query = groupOf(pages, 'Optional settings.', (page) => Object.entries(page.query ?? {}));
  const described = pages
    .filter(saysMore)
    .map(({ name, description }) => `${name} = ${description}`);
  const page = {
    type: 'string',
    description: `Leave it out for the open page.${described.length ? ` (${described.join('; ')})` : ''}`,
    enum: pages.map(({ name }) => name),
  };
  return {
    type: 'object',
    properties: { page, ...(params && { params }), ...(query && { query }), find: FIND },
  };
}

/** "Order list" says no more than `order_list`. */
function saysMore({ name, description = '' }: NavigationPage): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return letters(description) !== '' && letters(description) !== letters(name);
}

/** `describe` gives a page's names, each with its description. */
function groupOf(
  pages: readonly NavigationPage[],
  description: string,
  describe: (page: NavigationPage) => string[][],
): SchemaObject | undefined {
  const uses = pages.flatMap((page) =>
    describe(page).map(([name, text]) => ({ name, text, page: page.name })),
  );
  const properties = [...groupBy(uses, ({ name }) => name)].map(([name, ofName]) => {
    const lines = [...groupBy(ofName, ({ text }) => text)].map(
      ([text, same]) =>
        `${text.replace(/\.$/, '')} (on ${same.map(({ page }) => page).join(', ')}).`,
    );
    return [name, { type: 'string', description: lines.join(' ') }];
  });
  return uses.length
    ? { type: 'object', description, properties: Object.fromEntries(properties) }
    : undefined;
}
