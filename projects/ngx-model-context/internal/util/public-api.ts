/**
 * The clock and small helpers. It is an entry point apart from `/internal`, since a bundler would
 * put it in every visitor's first download. Do not import it.
 *
 * @packageDocumentation
 */
export { type CallNews, onCallNews, sendCallNews } from './call-news';
export { Clock } from './clock';
export { Consent, type Question } from './consent';
export { DEADLINES, type Deadlines } from './deadlines';
export { followRef } from './follow-ref';
export { groupBy } from './group-by';
export { elementsOf, Listeners } from './listeners';
export { omit } from './omit';
export { PageUrl } from './page-url';
export { isPlainObject } from './plain-object';
export { isToolError } from './tool-errors';
export { CallCode, withHandler } from './with-handler';
export { wrap } from './wrap';
