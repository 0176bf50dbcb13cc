/**
 * The way to the code that opens pages. Do not import it.
 *
 * @packageDocumentation
 */
export { loadNavigation } from './load';
export type { NavigationPage } from './navigation-page';
