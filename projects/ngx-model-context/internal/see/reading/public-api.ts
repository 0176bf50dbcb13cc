/**
 * The part of the Seeing door that only calls need: the text of rows, dialogs and messages. Do not
 * import it.
 *
 * @packageDocumentation
 */
export {
  describeDialog,
  type DialogReport,
  holdsUser,
  isShowing,
  openDialogs,
  shortLabel,
} from './dialogs';
export { secretsOnPage } from './kept-back';
export { type PageReport, PageWatch } from './page-watch';
export { redact } from './redact';
