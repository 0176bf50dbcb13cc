/**
 * The way to the code that serves buttons. Do not import it.
 *
 * @packageDocumentation
 */
export type { ButtonLink } from './buttons';
export { loadButtons } from './load';
