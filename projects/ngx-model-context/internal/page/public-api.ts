/**
 * How the lazy code reads the page. It is an entry point apart from `/internal`, since a bundler
 * would put it in every visitor's first download with that one. Do not import it.
 *
 * @packageDocumentation
 */
export { hasUnsavedTyping, PAGE_FORMS, type PageForm } from './page-forms';
export { type PageReport, PageWatch } from './page-report';
export { redact } from './redact';
export { type CallNews, onCallNews, sendCallNews } from './call-news';
export { withHandler } from './with-handler';
export { withAncestors } from './ancestors';
export { findAll, inputsOf, isNativeControl } from './inputs';
export { Labels, textOf } from './labels';
export { isInReach, isPresent } from './reach';
export { holdsSecret, noteSecret } from './secrets';
export { isDisplayed, isVisible } from './visibility';
export { followRef } from './follow-ref';
export { type FieldReport, FormReports } from './form-reports';
