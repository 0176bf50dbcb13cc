/**
 * How people and models spell values. It loads with the first call. Do not import it.
 *
 * @packageDocumentation
 */
export { fold } from './fold';
export { propertyPaths, whereKeyGoes } from './keys';
export { holdsWords, Matcher } from './matcher';
export { readMoment, whyNoMoment } from './moments';
export { readNumber, thousandsIn } from './numbers';
export { searchable } from './searchable';
