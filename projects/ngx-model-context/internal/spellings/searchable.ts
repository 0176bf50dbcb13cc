import { fold } from './fold';

/** Letters whose stroke is no mark that could be taken off. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
};
/** The accents of Latin, Greek and Cyrillic letters, and the vowel signs of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036F\u0591-\u05C7\u064B-\u065F\u0670]|\u0640/g;

/** Text as a search compares it: with no regard to case, accents, or the kind of quote or dash. */
export function searchable(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(/[øłđıßæœς]/g, (letter) => PLAIN[letter])
    .replace(/[‘’‚ʼ`′]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-');
}
