/**
 * Finds what agents cannot reach on a page, for the inspector and the test kit. Do not import it.
 *
 * @packageDocumentation
 */
export { exposeLine } from './field-fix';
export { findGaps } from './find-gaps';
export type { CoverageGap, SortedGap } from './gap';
