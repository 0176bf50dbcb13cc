import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lineAt, readPage } from './page.mjs';

const TARGET = /(?<=\]\(|^\[[^\]]+\]: |\b(?:href|src|srcset)=")[^\s)"]+/gm;
const ABSOLUTE = /^([a-z]+:|\/\/)/;

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  return [...readPage(path).prose.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(from, target) {
  const [file, anchor] = decodeURI(target).split('#');
  const path = file ? join(dirname(from), file) : from;
  return existsSync(path) && (!anchor || !path.endsWith('.md') || anchorsOf(path).includes(anchor));
}

export function brokenLinks({ path, prose }) {
  const text = prose.replace(/`[^`\n]*`/g, '');
  return [...text.matchAll(TARGET)]
    .filter(([target]) => !ABSOLUTE.test(target) && !leadsSomewhere(path, target))
    .map((link) => `${path}:${lineAt(text, link.index)}: the link to ${link[0]} leads nowhere.`);
}
