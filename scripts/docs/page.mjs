import { globSync, readFileSync } from 'node:fs';

const FENCE = /^ *(?<fence>`{3,})(?<language>\w*).*\n(?<code>[^]*?)^ *\k<fence> *$/gm;

export function lineAt(text, index) {
  return text.slice(0, index).split('\n').length;
}

/** A Markdown file's TypeScript samples, and its prose with every line still in its place. */
export function readPage(path) {
  const text = readFileSync(path, 'utf8');
  const samples = [...text.matchAll(FENCE)]
    .filter(({ groups }) => ['ts', 'typescript'].includes(groups.language))
    .map(({ groups, index }) => ({ code: groups.code, line: lineAt(text, index) + 1 }));
  const prose = text.replace(FENCE, (block) => block.replace(/.+/g, ''));
  return { path, samples, prose };
}

/** Every page of the manual, and the skill. */
export function readPages() {
  return globSync(['*.md', 'docs/*.md', 'skills/*/SKILL.md']).sort().map(readPage);
}
