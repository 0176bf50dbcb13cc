import * as fc from 'fast-check';

/** Labels that are near to one another. */
const LABELS = [
  ...['Niger', 'Nigeria', 'Dock 3', 'Dock 31', 'Dock 3–1', 'Joe’s', 'Joes', 'Crème', 'CRÈME'],
  ...['São Tomé', 'US', 'us', '007', '70', '10²', '102', 'Rock, paper', 'Rock'],
];

/** Each loses something that a person would not miss. */
const SPELLINGS: ((label: string) => string)[] = [
  (label) => label,
  (label) => label.toUpperCase(),
  (label) => ` ${label.replaceAll(' ', '\u00a0')}\n`,
  (label) => label.normalize('NFD'),
  (label) => label.normalize('NFD').replace(/\p{Mn}/gu, ''),
  (label) => label.replace('’', "'").replace('–', '-'),
  (label) => label.replace(/^0+/, ''),
];

/** A select's labels, and what an agent sends. `meant` is missing where it wants one that is not there. */
export const spelledChoices = fc
  .record({
    labels: fc.oneof(
      fc.subarray(LABELS, { minLength: 1, maxLength: 1 }),
      fc.shuffledSubarray(LABELS, { minLength: 2 }),
    ),
    pick: fc.nat(),
    spell: fc.constantFrom(...SPELLINGS),
    isCutShort: fc.nat(3).map((n) => n === 0),
  })
  .map(({ labels, pick, spell, isCutShort }) => {
    const label = labels[pick % labels.length];
    const sent = isCutShort ? `${label.slice(0, -1)}…` : spell(label);
    // A spelling may come out as another label, letter for letter. Then it is that one.
    const meant = labels.find((each) => each === sent) ?? (isCutShort ? undefined : label);
    return { labels, sent, meant };
  });
