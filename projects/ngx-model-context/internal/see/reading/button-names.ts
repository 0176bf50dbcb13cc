import {
  asShown,
  isIgnored,
  Labels,
  sourceText,
  visibleText,
} from 'ngx-model-context/internal/see';
import { nameOf, PICTURE, titleOf, wordsForScreenReaders } from './graphics';
import { iconNameOf, isLigature } from './icons';
import { BOX } from './pressables';
import { isVisibleItself, shownChildren } from './seen';

/**
 * Everything that a button is called, the best first: its label, words, title, tooltips and icon.
 * `tooltipOf` gives a tooltip that is not on the page until it is shown.
 */
export function namesOf(button: HTMLElement, tooltipOf?: (part: Element) => string): string[] {
  if (isIgnored(button)) return [];
  const { parentElement: parent } = button;
  // A component that is a button has its tooltip on the host.
  const host = parent?.localName.includes('-') && parent.childElementCount === 1 ? [parent] : [];
  const inner = shownParts(button);
  const parts = [button, ...host, ...inner];
  const isNoWord = (part: Element): boolean =>
    part.matches(PICTURE) || isLigature(part) || !isVisibleItself(part);
  const names = [
    nameOf(button),
    isLigature(button) ? '' : visibleText(button, isNoWord),
    inputNameOf(button),
    ...parts.map(titleOf),
    ...(tooltipOf ? parts.map(tooltipOf) : []),
    ...inner.map(nameOf),
    wordsForScreenReaders(button),
    ...(button.matches('button, input, a') ? inner : [button, ...inner])
      .filter(isIcon)
      .map(iconNameOf),
    ...inner.filter((part) => part.matches('[aria-hidden=true]')).map(sourceText),
  ];
  return [...new Set(names.map(asShown).filter(Boolean))];
}

function inputNameOf(button: HTMLElement): string {
  if (button.matches(BOX)) return new Labels().nameOf(button);
  return button instanceof HTMLInputElement ? button.value : '';
}

function shownParts(holder: Element): Element[] {
  return shownChildren(holder)
    .filter((part) => !isIgnored(part) && isVisibleItself(part))
    .flatMap((part) => (part.localName === 'svg' ? part : [part, ...shownParts(part)]));
}

function isIcon(part: Element): boolean {
  return (
    isLigature(part) ||
    part.localName === 'svg' ||
    !(part.firstElementChild || part.textContent.trim())
  );
}
