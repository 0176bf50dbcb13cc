import { Insertion, newLineLike, splice } from '../../source/edits';
import { Component } from '../app/components';
import { Changes } from '../plan/plan';
import { parse, TemplateSource } from '../template/parse';
import { TemplateNode } from '../template/template-node';

/** The insertions in the template's file. Nothing if the result would not parse, or not hold them. */
export function attributeInsertions(
  { source, root }: Component,
  { attributes }: Changes,
): Insertion[] | undefined {
  const insertions = [...attributes].map(([node, added]) => insertionIn(source, node, added));
  const edited = parse({ ...source, text: splice(source.text, insertions) });
  const [before, after] = [root, edited.root].map((each) =>
    each.findAll(({ isElement }) => isElement),
  );
  const holdsAdded = (node: TemplateNode, index: number): boolean =>
    [...(attributes.get(node)?.keys() ?? [])].every((name) =>
      after[index].has(name.toLowerCase().replace(/[[\]]/g, '')),
    );
  if (edited.error || before.length !== after.length || !before.every(holdsAdded)) return undefined;
  return insertions.map(({ at, text }) => ({ at: at + source.offset, text }));
}

/** After the tag's last attribute, and on lines of their own if the tag has several lines. */
function insertionIn(
  { text, quote }: TemplateSource,
  node: TemplateNode,
  added: ReadonlyMap<string, string>,
): Insertion {
  const tag = text.slice(node.start, node.end - 1);
  const opening = (tag.endsWith('/') ? tag.slice(0, -1) : tag).trimEnd();
  const at = node.start + opening.length;
  const hasLines = opening.includes('\n') && (quote === undefined || quote === '`');
  // A value of several lines ends on an indent that is not the attributes'.
  const firstOnOwnLine = node.start + opening.indexOf('\n') + 1;
  const indent = opening.slice(firstOnOwnLine - node.start);
  const gap = hasLines
    ? newLineLike(text, firstOnOwnLine + indent.length - indent.trimStart().length)
    : ' ';
  const mark = quote === '"' ? '\\"' : '"';
  const attributes = [...added].map(([name, value]) =>
    value ? `${name}=${mark}${value}${mark}` : name,
  );
  return { at, text: attributes.map((each) => gap + each).join('') };
}
