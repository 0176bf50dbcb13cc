import { DIALOG } from 'ngx-model-context/internal/see';
import { groupBy } from 'ngx-model-context/internal/util';
import type { PlacedGap, SortedGap } from './gap';

const KINDS = ['form', 'list', 'field', 'button', 'link', 'iframe'];

/** Merges the gaps that say the same, and puts the page's own before those of the app's frame. */
export function inOrder(gaps: readonly PlacedGap[], document: Document): SortedGap[] {
  const content = contentOf(document);
  const isInFrame = (element: HTMLElement): boolean =>
    element.getRootNode() === document && !content.contains(element) && !element.closest(DIALOG);
  const alike = groupBy(gaps, ({ kind, name, reason, fix, add }) =>
    [kind, name, reason, fix, add].join(),
  );
  const merged = [...alike.values()].map((all) => {
    const elements = all.flatMap((gap) => gap.elements);
    return { ...all[0], elements, isInFrame: all[0].kind !== 'list' && elements.every(isInFrame) };
  });
  const rank = (gap: SortedGap): number =>
    KINDS.indexOf(gap.kind) + (gap.isInFrame ? KINDS.length : 0);
  return merged.sort((a, b) => rank(a) - rank(b));
}

/** The router puts a page's component after its outlet. The innermost one is in all the layouts. */
function contentOf(document: Document): Element {
  const pages = Array.from(document.querySelectorAll('router-outlet:not([name]) + *'));
  return document.querySelector('main, [role=main]') ?? pages.at(-1) ?? document.body;
}
