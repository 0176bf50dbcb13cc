/**
 * The way to the code that reads lists and texts. Do not import it.
 *
 * @packageDocumentation
 */
export { loadContent, loadListReport } from './load';
