import {
  asShown,
  CELL,
  holdsSecret,
  isNativeControl,
  visibleText,
} from 'ngx-model-context/internal/see';
import { addedText, PRIVATE_USE } from './added-text';
import { BAR, nameOf, PICTURE, readGraphics } from './graphics';
import { isLigature } from './icons';
import { BOX } from './pressables';
import { hasLayout, isRendered, isVisibleItself } from './seen';

const CHOSEN =
  '[aria-pressed=true], [role=radio][aria-checked=true], [role=tab][aria-selected=true]';
const VALUE_PLACE = `${CELL}, dd`;
/** While a text is put together, this stands for a picture or a part with no words, by its number. */
const PLACEHOLDER = /\uFDD0(\d+)\uFDD1/g;
/** How far from a picture its own words may stand, in characters. */
const BESIDE = 120;

export interface ContentOptions {
  readonly asLines?: boolean;
  /** Icons on buttons are read too, where nothing else tells of the buttons. */
  readonly inButtons?: boolean;
  skips?(part: Element): boolean;
}

/** What a person reads in a cell, a card or a text. The caller has found that it is not ignored. */
export function contentText(element: Element, options: ContentOptions = {}): string {
  const own = element.getAttribute('toolvalue');
  if (own !== null) return asShown(own);
  const { asLines, skips } = options;
  const pending: Element[] = [];
  const later = (part: Element): string => `\uFDD0${pending.push(part) - 1}\uFDD1`;
  const wordless = (part: Element): string =>
    part === element || standsAlone(part) ? later(part) : '';

  const instead = (part: Element): boolean | string => {
    if (skips?.(part)) return true;
    const text = standIn(part);
    if (text !== false) return text;
    if (part.matches(PICTURE) && !part.matches('[aria-hidden=true]') && nameOf(part))
      return later(part);
    const isDrawn = part.matches(`${PICTURE}, [aria-hidden=true]`) || isLigature(part);
    return isDrawn && (wordless(part) || true);
  };
  const dress = (part: Element, inside: string): string => {
    const text = (addedText(part, '::before') + inside + addedText(part, '::after')).replace(
      PRIVATE_USE,
      '',
    );
    if (text.replace(PLACEHOLDER, '').trim()) return styled(part, text);
    return wordless(part) || text || (part.firstChild ? '' : ' ');
  };
  const text = visibleText(element, instead, { asLines, dress, isVetted: true });
  return pending.length ? withGraphics(text, pending, element, options) : text;
}

/** A cell's text, or whether its only content is a box that is ticked. */
export function contentValue(cell: Element, options?: ContentOptions): string | boolean {
  const text = contentText(cell, options);
  if (!/^(\[[x ]\] ?)+$/.test(text) || !cell.querySelector(BOX)) return text;
  if (text.length === 3) return text === '[x]';
  // A rating is often a row of radios under its stars.
  const radio = cell.querySelector<HTMLInputElement>('input[type=radio]:checked');
  return (radio && nameOf(radio)) || text;
}

/** What stands for a part in place of its own text, or `true` for one that is not seen. */
function standIn(part: Element): boolean | string {
  // A kit draws a picture of a box, over or beside the real one.
  if (part.matches(BOX) && !part.hasAttribute('toolvalue')) {
    const isTicked = part.matches(':checked, [aria-checked=true]');
    return !isRendered(part) || part.matches('[aria-hidden=true]') || (isTicked ? '[x]' : '[ ]');
  }
  if (!isVisibleItself(part) || masksItsText(part)) return true;
  const value = part.getAttribute('toolvalue');
  if (value !== null) return value || true;
  if (part instanceof HTMLSelectElement)
    return Array.from(part.selectedOptions, ({ text }) => text).join(', ') || true;
  if (isNativeControl(part))
    return holdsSecret(part as HTMLElement) || (part as HTMLInputElement).value || true;
  return (part.matches(BAR) && !part.matches('[aria-hidden=true]') && nameOf(part)) || false;
}

/** Both styles are inherited, so a part that only holds others need not be asked. */
export function masksItsText(part: Element): boolean {
  const isLeaf = !part.firstElementChild;
  if (!isLeaf && !part.shadowRoot && !hasOwnText(part)) return false;
  const style = getComputedStyle(part);
  return (
    (isLeaf && style.fontSize === '0px' && Boolean(part.textContent.trim())) ||
    /disc|circle|square/.test(style.getPropertyValue('-webkit-text-security'))
  );
}

export function hasOwnText(part: Element): boolean {
  for (let node = part.firstChild; node; node = node.nextSibling)
    if (node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim()) return true;
  return false;
}

export function isStruckOut(part: Element): boolean {
  return hasLayout(part)
    ? getComputedStyle(part).textDecorationLine.includes('line-through')
    : part.matches('del, s, strike');
}

export function struckOut(text: string): string {
  return text.replaceAll('~~', '').replace(/\S([^\n]*\S)?/g, '~~$&~~');
}

function styled(part: Element, text: string): string {
  if (isStruckOut(part)) return struckOut(text);
  if (part.matches(CHOSEN)) return ` [x] ${text.trim()} `;
  const isOffTheLine =
    /^\s*\d+\s*$/.test(text) &&
    (part.matches('sup, sub') ||
      /^(super|sub|(text-)?top)$/.test(getComputedStyle(part).verticalAlign));
  return isOffTheLine ? ` ${text} ` : text;
}

/** An icon in front of words only adorns them. One in a place of its own is a value. */
function standsAlone(part: Element): boolean {
  if (part.matches(VALUE_PLACE)) return true;
  let before = part.previousSibling;
  while (before && (before.nodeType === Node.COMMENT_NODE || !before.textContent!.trim()))
    before = before.previousSibling;
  if (before && /[:：]\s*$/.test(before.textContent!)) return true;
  const isInRow =
    part.parentElement && getComputedStyle(part.parentElement).display.endsWith('flex');
  if (isInRow) return Boolean(before);
  return part.firstElementChild !== null && !getComputedStyle(part).display.startsWith('inline');
}

function withGraphics(
  text: string,
  parts: readonly Element[],
  whole: Element,
  { inButtons }: ContentOptions,
): string {
  const filled = text.replace(PLACEHOLDER, (placeholder, index: string, at: number) => {
    const part = parts[Number(index)];
    const words = readGraphics(part, { inButtons: inButtons && part === whole });
    if (words === '[graphic]') return part === whole || part.matches(VALUE_PLACE) ? words : '';
    const beside = text.slice(Math.max(at - BESIDE, 0), at + placeholder.length + BESIDE);
    const isPicture = part.matches('img') || part.querySelector('img');
    return isPicture && holdsPhrase(beside.replace(PLACEHOLDER, ' '), words) ? '' : words;
  });
  return filled.split('\n').map(asShown).filter(Boolean).join('\n');
}

function holdsPhrase(text: string, phrase: string): boolean {
  const spaced = (each: string): string =>
    ` ${each
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return spaced(text).includes(spaced(phrase));
}
