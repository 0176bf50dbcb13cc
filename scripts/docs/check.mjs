// Checks the manual: its relative links, and its TypeScript samples against the built library.
import { globSync } from 'node:fs';
import { brokenLinks } from './links.mjs';
import { readPage } from './page.mjs';
import { sampleErrors } from './samples.mjs';

const pages = globSync(['*.md', 'docs/*.md']).sort().map(readPage);
const problems = [...pages.flatMap(brokenLinks), ...sampleErrors(pages)];

for (const problem of problems) console.error(problem);
const samples = pages.flatMap((page) => page.samples);
console.log(`${pages.length} pages, ${samples.length} samples, ${problems.length} problems.`);
process.exitCode = problems.length > 0 ? 1 : 0;
