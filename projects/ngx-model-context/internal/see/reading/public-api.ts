/**
 * The part of the Seeing door that only calls need: the text of rows, dialogs and messages. Do not
 * import it.
 *
 * @packageDocumentation
 */
export { namesOf } from './button-names';
export {
  contentText,
  contentValue,
  hasOwnText,
  isStruckOut,
  masksItsText,
  struckOut,
} from './content-text';
export {
  describeDialog,
  type DialogReport,
  holdsUser,
  isShowing,
  openDialogs,
  shortLabel,
} from './dialogs';
export { secretsOnPage } from './kept-back';
export { type Origin, originsIn, type Round } from './origin';
export { type PageReport, PageWatch } from './page-watch';
export {
  BOX,
  isPlainLink,
  LINK,
  PRESSABLE,
  pressablesIn,
  takesClicks,
  whyUnpressable,
} from './pressables';
export { redact } from './redact';
export {
  hasLayout,
  isRendered,
  isSeen,
  isSeenWithin,
  isVisibleItself,
  shownChildren,
} from './seen';
