import { hasLayout } from './seen';

const STRINGS = /"((?:[^"\\]|\\.)*)"/g;
/** Icon fonts draw their pictures for these. */
export const PRIVATE_USE = /\p{Co}/gu;

/** The text that a style puts before or after an element's own. */
export function addedText(part: Element, side: '::before' | '::after'): string {
  if (!hasLayout(part)) return '';
  const style = getComputedStyle(part, side);
  const { content } = style;
  if (content === 'none' || content === '""' || content.startsWith('url(')) return '';
  if (style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0')
    return '';
  // What follows a slash is for screen readers.
  const text = Array.from(content.split('" / "')[0].concat('"').matchAll(STRINGS), ([, string]) =>
    string.replace(/\\([\da-f]{1,6} ?|.)/gi, (_, code) => (/^[\da-f]/i.test(code) ? ' ' : code)),
  ).join('');
  return style.display === 'inline' ? text : ` ${text} `;
}
