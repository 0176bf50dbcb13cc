/**
 * The Seeing door: what is visible, ignored, secret and pressable, and what things are called. It
 * loads when tools are listed. Do not import it.
 *
 * @packageDocumentation
 */
export { withAncestors } from './ancestors';
export { angularFormKind } from './angular-forms';
export { BUTTON, labelOf, OPENS_MENU, pressTargetOf } from './buttons';
export { CELL, isHeaderRow, leadingHeaderRows, place, type Placed, ROW, widthOf } from './cells';
export { isDisabled } from './disabled';
export { type FieldReport, type FormPart, isFormPart } from './form-part';
export {
  hasIgnoreMark,
  holdsIgnored,
  IGNORE_ATTRIBUTE,
  isIgnored,
  isIgnoredItself,
} from './ignored';
export { findAll, inputsOf, isNativeControl } from './inputs';
export { Labels, nameIn, referredTo } from './labels';
export { DIALOG, modalOver } from './modals';
export { PAGE_FINDERS, type PageFinder } from './page-finders';
export { BUTTON_PARTS, PAGE_PARTS, type PagePart } from './page-parts';
export { isOnPage } from './on-page';
export { isInReach, isPresent } from './reach';
export { holdsSecret, noteSecret } from './secrets';
export { rootHolding } from './shadow-roots';
export { shapeOf } from './shape';
export { asShown, shownNodes, sourceText, visibleText } from './text';
export { FORM_TOOL, hides, isDisplayed, isVisible } from './visibility';
export { REVEALED_SECRETS, watchSecrets } from './watch-secrets';
