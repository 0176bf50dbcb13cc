/** Evens out Unicode forms, emoji variation selectors, spaces and case. "10²" is not "102". */
export function fold(text: string): string {
  return text
    .replace(/\P{No}+/gu, (run) => run.normalize('NFKC'))
    .replace(/[\uFE0E\uFE0F\u00AD\u200B]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Also quotes, dashes, the accents of Latin and Greek letters, and a number's leading zeros. */
export function foldFurther(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/([a-z\u03B1-\u03C9])\p{Mn}+/gu, '$1')
    .replace(/[‘’‚ʼ`′]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/ ?([-/]) ?/g, '$1')
    .replace(/^0+(?=\d+$)/, '');
}
