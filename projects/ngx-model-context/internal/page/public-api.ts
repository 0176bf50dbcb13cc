/**
 * What lists tools: the clock, and the words for what a page says. It is an entry point apart from
 * `/internal`, since a bundler would put it in every visitor's first download. Do not import it.
 *
 * @packageDocumentation
 */
export { withAncestors } from './ancestors';
export { angularFormKind } from './angular-forms';
export { BUTTON, labelOf, OPENS_MENU, pressTargetOf, whyUnpressable } from './buttons';
export { type CallNews, onCallNews, sendCallNews } from './call-news';
export { Clock } from './clock';
export { Consent, type Question } from './consent';
export { DEADLINES, type Deadlines } from './deadlines';
export { isDisabled } from './disabled';
export { followRef } from './follow-ref';
export { type FieldReport, type FormPart, isFormPart } from './form-part';
export { groupBy } from './group-by';
export { findAll, inputsOf, isNativeControl } from './inputs';
export { Labels, nameIn, referredTo } from './labels';
export { elementsOf, Listeners } from './listeners';
export { DIALOG, modalOver } from './modals';
export { BUTTON_PARTS, PAGE_PARTS, type PagePart, unofferedOnPage } from './page-parts';
export { PAGE_FINDERS, type PageFinder } from './page-finders';
export { KIT_PAGER, OWN_PAGER } from './pagers';
export { PageUrl } from './page-url';
export { isInReach, isPresent } from './reach';
export { isPlainObject, redact } from './redact';
export { holdsSecret, noteSecret } from './secrets';
export { shapeOf } from './shape';
export { asShown, visibleText } from './text';
export { FORM_TOOL, isDisplayed, isVisible } from './visibility';
export { CallCode, withHandler } from './with-handler';
export { wrap } from './wrap';
export { omit } from './omit';
export { isToolError } from './tool-errors';
