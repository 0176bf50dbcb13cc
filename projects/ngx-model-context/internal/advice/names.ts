const MAX_TITLE = 60;
/** Chrome's advice for a tool's name. */
export const MAX_NAME = 30;
const MIN_CUT_WORD = 10;
const MAX_LINKING_WORD = 3;

/** On one line, and cut to the length of a heading. */
export function shorten(text: string): string {
  const line = text
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...line];
  return characters.length > MAX_TITLE ? `${characters.slice(0, MAX_TITLE).join('')}…` : line;
}

/** The words of a label or an identifier, in the letters that a tool's name may have. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return plain.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/** In snake case, of as many words as fit. A long one is cut. */
export function toolName(text: string, maxLength = MAX_NAME): string {
  const words = wordsOf(text);
  const whole = words.join('_') || 'unnamed';
  if (whole.length <= maxLength) return whole;

  const kept = whole.slice(0, maxLength + 1).split('_');
  const cutWord = kept.pop()!.slice(0, -1);
  if (cutWord.length >= MIN_CUT_WORD && kept.length < 3) return [...kept, cutWord].join('_');
  // A name that stopped after "for" or "de" would read as cut off.
  while (kept.length > 2 && kept.at(-1)!.length <= MAX_LINKING_WORD) kept.pop();
  return kept.join('_');
}

/** A name from these words, numbered if it is taken. It is taken afterwards. */
export function uniqueIn(taken: Set<string>, text: string): string {
  let name = toolName(text);
  for (let count = 2; taken.has(name); count++) {
    const suffix = `_${count}`;
    name = toolName(text, MAX_NAME - suffix.length) + suffix;
  }
  taken.add(name);
  return name;
}

/** The page's words, less what would end an attribute or a string, or start a binding. */
export function quotable(text: string): string {
  return shorten(text.replace(/['`]/g, '’').replace(/["{}<>\\]|&(?=[#\w])/g, ''));
}

const DESCRIPTIONS = {
  form: 'Fills in the form',
  list: 'Reads the list',
  text: 'Reads the page',
  button: 'Presses the button',
  menu: 'Uses the menu',
  tab: 'Opens the tab',
  choice: 'Chooses, by its label, the tab or filter of',
};

/** A first `tooldescription`, for the thing that the page calls `title`. */
export function describe(kind: keyof typeof DESCRIPTIONS, title: string): string {
  return `${DESCRIPTIONS[kind]} “${quotable(title).replace(/\s*[.:：]+$/, '')}”.`;
}
