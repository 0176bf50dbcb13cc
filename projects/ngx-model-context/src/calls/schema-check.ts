// A file of its own, so that the bundler leaves out the rest of typebox.
export { Check } from 'typebox/schema';
