/**
 * The names and advice that coverage, the forms' warnings and the generator share. It imports
 * nothing, so that it also runs in Node. Do not import it.
 *
 * @packageDocumentation
 */
export { likelySave, soundsUnlikeSave } from './likely-save';
export { describe, MAX_NAME, quotable, shorten, toolName, uniqueIn, wordsOf } from './names';
