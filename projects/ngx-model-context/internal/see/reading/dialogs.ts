import {
  BUTTON,
  DIALOG,
  isDisplayed,
  isPresent,
  labelOf,
  Labels,
  modalOver,
  PAGE_PARTS,
  visibleText,
  withAncestors,
} from 'ngx-model-context/internal/see';
import { unofferedOnPage } from './kept-back';
import { redact } from './redact';

const MAX_LABEL_LENGTH = 100;
const MAX_BUTTONS = 10;
const POPUP = '[role=tooltip], [class*=popconfirm], [class$=popover-inner]';
const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading], [class*=title]';

/** A modal, by its tools or else its buttons. None of its other text is told. */
export type DialogReport = { readonly title: string } & (
  { readonly tools: readonly string[] } | { readonly buttons: readonly string[] }
);

/** The dialogs that are open, and the small popups that ask as they do. */
export function openDialogs(document: Document): Element[] {
  return Array.from(document.querySelectorAll(`${DIALOG}, ${POPUP}`)).filter(
    (each) =>
      isShowing(each) &&
      !each.closest('[data-tool-confirm]') &&
      (each.matches(DIALOG) || each.querySelector(BUTTON)),
  );
}

export function isShowing(dialog: Element): boolean {
  return isPresent(dialog) && isDisplayed(dialog);
}

/** Whether it stands between the user and the page, or asks beside a button. `anchor` is a part of the page. */
export function holdsUser(dialog: Element, anchor: Element): boolean {
  const saysSo =
    dialog.matches(`[aria-modal=true], [role=alertdialog], ${POPUP}`) ||
    (dialog.localName === 'dialog' && dialog.matches(':modal'));
  return saysSo || modalOver(anchor) !== undefined;
}

export function describeDialog(dialog: Element): DialogReport {
  const title =
    new Labels().nameOf(dialog as HTMLElement) || visibleText(dialog.querySelector(HEADING));
  const names = [...PAGE_PARTS]
    .filter(({ element }) => withAncestors(element).includes(dialog))
    .flatMap((part) => part.toolNames().flatMap((name) => name || []));
  if (names.length) return { title: shortLabel(title), tools: [...new Set(names)].sort() };
  const buttons = Array.from(dialog.querySelectorAll(BUTTON)).filter(isDisplayed).map(labelOf);
  return {
    title: shortLabel(title),
    buttons: buttons.filter(Boolean).slice(0, MAX_BUTTONS).map(shortLabel),
  };
}

/** A label as an answer may quote it. */
export function shortLabel(text: string): string {
  return redact(text, unofferedOnPage()).slice(0, MAX_LABEL_LENGTH);
}
