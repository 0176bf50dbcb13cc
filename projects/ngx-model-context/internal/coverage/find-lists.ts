import {
  BUTTON,
  FORM_TOOL,
  isDisplayed,
  shapeOf,
  visibleText,
} from 'ngx-model-context/internal/see';
import { CONTROL } from './controls';
import type { Scan } from './scan';

export const READ = '[data-content-tool]';

const TABLE = 'table:not([role=presentation]), [role=table], [role=grid], [role=treegrid]';
/** These own their table, which so takes no attributes. */
const KIT_TABLE = 'p-table, p-treetable, nz-table, ag-grid-angular, mtx-grid';
const NO_RECORDS = `${READ}, nav, header, footer, select, svg, [role=tablist], [role=navigation], [class*=calendar], [class*=datepicker]`;
/** Fewer like things in a row are a layout more often than a list. */
const MIN_CARDS = 3;

/** The outermost tables and runs of cards that no tool reads. */
export function unreadLists(scan: Scan): HTMLElement[] {
  const tables = [...scan.open(TABLE)].map((each) => each.closest<HTMLElement>(KIT_TABLE) ?? each);
  const holders = Array.from(scan.document.querySelectorAll<HTMLElement>('body *')).filter(
    (each) => each.childElementCount > 1 && !each.closest(TABLE) && holdsCards(each),
  );
  // Like sections, each with a table, are no list themselves.
  const cards = holders.filter(
    (each) => !each.querySelector(`${TABLE}, ${READ}`) && scan.isOpen(each),
  );
  const lists = [...new Set([...tables, ...cards])].filter(
    // Rows of fields are their form's.
    (each) =>
      !each.closest(NO_RECORDS) &&
      !(each.closest(`form, ${FORM_TOOL}`) && each.querySelector(CONTROL)),
  );
  return lists.filter((list) => !lists.some((other) => other !== list && other.contains(list)));
}

function holdsCards(holder: HTMLElement): boolean {
  const children = Array.from(holder.children);
  const last = children.at(-1)!;
  const isMarkedList = holder.matches('ul, ol, [role=list]');
  // Angular leaves a comment after what `@for` repeats.
  if (!isMarkedList && last.nextSibling?.nodeType !== Node.COMMENT_NODE) return false;
  const cards = children.filter((each) => shapeOf(each) === shapeOf(last) && isDisplayed(each));
  const isRun = cards.length >= MIN_CARDS && cards.length >= children.length - 1;
  return (isMarkedList || isRun) && cards.length > 1 && cards.slice(0, MIN_CARDS).every(isRecord);
}

/** It says something beyond its controls, and is more than a link. */
function isRecord(card: Element): boolean {
  const isAction = (part: Element): boolean => part.matches(`${BUTTON}, label, ${CONTROL}`);
  const text = isAction(card) ? '' : visibleText(card, isAction, { asLines: true });
  const link = card.closest('a') ?? card.querySelector('a');
  return Boolean(text) && (text.includes('\n') || text !== visibleText(link));
}
