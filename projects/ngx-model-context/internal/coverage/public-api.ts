/**
 * Finds what agents cannot reach on a page, for the inspector and the test kit. Do not import it.
 *
 * @packageDocumentation
 */
export { findGaps } from './find-gaps';
export type { CoverageGap, PlacedGap } from './gap';
