import Fuse from 'fuse.js';

export interface Article {
  readonly title: string;
  readonly text: string;
}

const ARTICLES: readonly Article[] = [
  {
    title: 'Delivery and pick-up',
    text: 'Delivery costs $3.00 and takes about ten minutes. Pick-up at 22 Oven Lane is free.',
  },
  {
    title: 'Allergies',
    text: 'Our dough has gluten, and the pesto has nuts. A Classic or BBQ without cheese or meat is vegan.',
  },
  {
    title: 'Promo codes',
    text: 'Enter AGENT10 at the checkout for a discount of 10% on the food.',
  },
  {
    title: 'Refunds',
    text: 'Cold, late or wrong? Send us a request to return the order, and we refund it in full.',
  },
  {
    title: 'What an agent can do',
    text: 'It can build a pizza and fill in the checkout. It is never offered your card number.',
  },
];

const index = new Fuse(ARTICLES, {
  keys: ['title', 'text'],
  useTokenSearch: true,
  ignoreLocation: true,
  threshold: 0.2,
});

const numbersIn = (text: string): number[] => (text.match(/\b\d+(\.\d+)?\b/g) ?? []).map(Number);

/**
 * The articles that hold a number of the query, and then those that hold one of its words or a word
 * like it, best first. All for a blank query.
 */
export function searchHelp(query: string): readonly Article[] {
  if (!query.trim()) return ARTICLES;
  const numbers = numbersIn(query);
  const byNumber = ARTICLES.filter(({ text }) =>
    numbersIn(text).some((each) => numbers.includes(each)),
  );
  // A shorter word is like too many others.
  const words = query.match(/\p{L}[\p{L}\d]{2,}/gu);
  const byWord = words ? index.search(words.join(' ')).map(({ item }) => item) : [];
  return [...new Set([...byNumber, ...byWord])];
}
