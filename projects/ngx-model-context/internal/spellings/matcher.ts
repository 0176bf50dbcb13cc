import { fold, foldFurther } from './fold';

/** From the strictest to the loosest. The first under which anything matches decides. */
const FOLDS = [(text: string): string => text, fold, foldFurther];

/** Finds what an agent meant among things that have names. Many look-ups cost no more than one each. */
export class Matcher<T> {
  private readonly indexes: Map<string, Set<T>>[] = [];

  constructor(
    private readonly things: readonly T[],
    private readonly namesOf: (thing: T) => readonly unknown[],
  ) {}

  /** More than one means that the text does not tell them apart. */
  find(sent: string | number | boolean): T[] {
    for (const [level, folded] of FOLDS.entries()) {
      const found = (this.indexes[level] ??= this.index(folded)).get(folded(String(sent)));
      if (found) return [...found];
    }
    return [];
  }

  /** The names in text such as "ham, figs", unless a name holds a comma itself. */
  split(text: string): string[] {
    const hasComma = (thing: T): boolean =>
      this.namesOf(thing).some((name) => `${name}`.includes(','));
    return text.includes(',') && !this.things.some(hasComma)
      ? text.split(',').map((each) => each.trim())
      : [text];
  }

  private index(folded: (text: string) => string): Map<string, Set<T>> {
    const index = new Map<string, Set<T>>();
    for (const thing of this.things) {
      for (const name of this.namesOf(thing)) {
        const key = ['string', 'number'].includes(typeof name) && folded(String(name));
        if (key) index.set(key, (index.get(key) ?? new Set<T>()).add(thing));
      }
    }
    return index;
  }
}

/** Whether a label holds the text, and no word of it only in part. */
export function holdsWords(label: string, text: string): boolean {
  const words = (each: string): string =>
    ` ${foldFurther(each)
      .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
      .trim()} `;
  return words(text).trim() !== '' && words(label).includes(words(text));
}
