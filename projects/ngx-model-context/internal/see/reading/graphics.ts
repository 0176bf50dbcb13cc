import {
  asShown,
  isIgnoredItself,
  referredTo,
  sourceText,
  visibleText,
  withAncestors,
} from 'ngx-model-context/internal/see';
import { addedText } from './added-text';
import { iconNameOf, isLigature } from './icons';
import { PRESSABLE } from './pressables';
import { hasLayout, isOutOfSight, isRendered, isVisibleItself, shownChildren } from './seen';

export const BAR = 'progress, meter, [role=progressbar], [role=meter], [role=slider]';
export const PICTURE = 'img, svg, canvas, video, [role=img]';
const UNKNOWN = '[graphic]';
const HAS_WORDS = /[\p{L}\p{N}]/u;

/**
 * What a part that shows no words reads as: the names or values of its icons, dots and bars, else
 * its words for screen readers, its title, the icons' names or `[graphic]`. With none it is empty.
 */
export function readGraphics(holder: Element, { inButtons = false } = {}): string {
  const graphics = graphicsIn(holder, inButtons);
  if (!graphics.length) return '';
  const outside = holder.parentElement;
  const around = (graphic: Element): Element[] => {
    const all = withAncestors(graphic);
    return all.slice(0, outside ? all.indexOf(outside) : 1);
  };
  const byAny = (read: (part: Element) => string): string => {
    const named = graphics.map((graphic) => around(graphic).find(read));
    const parts = [...new Set(named.map((part, index) => part ?? graphics[index]))];
    return named.some(Boolean) ? parts.map((part) => read(part) || iconOf(part)).join(' ') : '';
  };
  return byAny(nameOf) || wordsForScreenReaders(holder) || byAny(titleOf) || iconsOf(graphics);
}

/** The name that a picture or a bar has of its own. */
export function nameOf(part: Element): string {
  const label = part.getAttribute('aria-label');
  const texts = [
    part.getAttribute('toolvalue'),
    part.matches(BAR) && valueOf(part),
    // ng-zorro labels each icon with its name in the set, which is no word for people.
    !(part.matches('.anticon') && label === iconNameOf(part)) && label,
    referredTo(part, 'aria-labelledby')
      .map((label) => visibleText(label))
      .join(' '),
    part.getAttribute('alt'),
    part.localName === 'svg' && part.querySelector('title')?.textContent,
  ];
  return asShown(texts.find(Boolean) || '');
}

/** Its `title`, or a tooltip that is tied on. */
export function titleOf(part: Element): string {
  const tooltips = referredTo(part, 'aria-describedby').map((each) => visibleText(each));
  return asShown(part.getAttribute('title') || tooltips.join(' '));
}

export function wordsForScreenReaders(holder: Element): string {
  const words = shownChildren(holder).map((part) => {
    if (isIgnoredItself(part) || part.matches('[aria-hidden=true]') || !isRendered(part)) return '';
    if (isVisibleItself(part)) return wordsForScreenReaders(part);
    const isForThem =
      hasLayout(part) &&
      part.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      isOutOfSight(part);
    return isForThem ? sourceText(part) : '';
  });
  return asShown(words.join(' '));
}

function valueOf(bar: Element): string {
  const read = (name: string): string | null =>
    bar.getAttribute(`aria-value${name}`) ?? bar.getAttribute(name === 'now' ? 'value' : name);
  const [text, now] = [read('text'), read('now')];
  if (text || now === null) return text ?? '';
  const max = Number(read('max') ?? (bar.matches('progress, meter') ? 1 : 100));
  return max === 1 || max === 100
    ? `${Math.round((Number(now) / max) * 1000) / 10}%`
    : `${now}/${max}`;
}

function graphicsIn(part: Element, inButtons: boolean): Element[] {
  if (isGraphic(part)) return [part];
  return shownChildren(part)
    .filter((child) => !isIgnoredItself(child) && isVisibleItself(child))
    .filter((child) => inButtons || !child.matches(PRESSABLE))
    .flatMap((child) => graphicsIn(child, inButtons));
}

function isGraphic(part: Element): boolean {
  if (part.matches(`${PICTURE}, ${BAR}, [toolvalue]`) || isLigature(part)) return true;
  if (part.firstElementChild || part.shadowRoot) return false;
  const text = part.textContent.trim();
  // A sign such as ✓ that is kept from screen readers.
  if (text) return !HAS_WORDS.test(text);
  if (part.matches('tr, td, th, dd, hr, br, input, textarea, [role]')) return false;
  if (!hasLayout(part)) return Boolean(iconNameOf(part));
  return Boolean(iconNameOf(part) || addedText(part, '::before')) || isPainted(part);
}

/** A dot, or a bar that is drawn with styles. */
function isPainted(part: Element): boolean {
  const { width, height } = part.getBoundingClientRect();
  const { backgroundColor, backgroundImage, borderTopWidth } = getComputedStyle(part);
  const hasPaint =
    backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    backgroundImage !== 'none' ||
    borderTopWidth !== '0px';
  return width > 1 && height > 1 && hasPaint;
}

/** Five stars that differ only in colour would pass for a full rating. */
function iconsOf(graphics: readonly Element[]): string {
  const icons = graphics.map(iconOf);
  const looks = graphics.map((graphic, index) => {
    const { color, fill, opacity, fontWeight, fontVariationSettings } = getComputedStyle(graphic);
    return [icons[index], color, fill, opacity, fontWeight, fontVariationSettings].join();
  });
  const areUnknown = icons.every((icon) => icon === UNKNOWN);
  return areUnknown || new Set(looks).size > new Set(icons).size ? UNKNOWN : icons.join(' ');
}

function iconOf(graphic: Element): string {
  const name = iconNameOf(graphic) || sourceText(graphic).trim();
  return name && !/\p{Co}/u.test(name) ? `[icon: ${name}]` : UNKNOWN;
}
