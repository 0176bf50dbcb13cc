// Checks the manual: its relative links, and its TypeScript samples against the built library.
import { brokenLinks } from './links.mjs';
import { readPages } from './page.mjs';
import { sampleErrors } from './samples.mjs';

const pages = readPages();
const problems = [...pages.flatMap(brokenLinks), ...sampleErrors(pages)];

for (const problem of problems) console.error(problem);
const samples = pages.flatMap((page) => page.samples);
console.log(`${pages.length} pages, ${samples.length} samples, ${problems.length} problems.`);
process.exitCode = problems.length > 0 ? 1 : 0;
