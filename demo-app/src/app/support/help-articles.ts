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

/** The articles that hold any word of the query, best match first. All of them for a blank query. */
export function searchHelp(query: string): readonly Article[] {
  if (!query.trim()) return ARTICLES;
  const words = query.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
  const score = ({ title, text }: Article): number =>
    words.filter((word) => `${title} ${text}`.toLowerCase().includes(word)).length;
  return ARTICLES.filter(score).sort((a, b) => score(b) - score(a));
}
