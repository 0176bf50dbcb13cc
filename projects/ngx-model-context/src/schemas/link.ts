import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { followRef } from 'ngx-model-context/internal/util';
import { assertKeywordShapes, assertPropertyNames, subschemas } from './keyword-shapes';
import { isRecord, unions } from './keywords';

const ROOT_URI = 'schema://tool/';

interface Reference {
  readonly from: SchemaObject;
  readonly ref: string;
  readonly base: string;
}

/**
 * Copies a schema, turning each `$ref` into an `allOf` that holds its target, so that any part can
 * be judged alone. The copy may have cycles. It throws, with the place, if the schema is unusable.
 *
 * `lenient` drops patterns that JSON Schema cannot compile, for a schema that only describes.
 */
export function link(schema: SchemaObject, { lenient = false } = {}): SchemaObject {
  const root: SchemaObject = JSON.parse(JSON.stringify(schema));
  const named = new Map<string, Schema>([[ROOT_URI, root]]);
  const references: Reference[] = [];
  const visited = new Set<Schema>();

  const visit = (node: Schema, outerBase: string, pointer: string): void => {
    if (typeof node === 'boolean' || visited.has(node)) return;
    visited.add(node);
    assertKeywordShapes(node, pointer);
    if (!lenient) assertPropertyNames(node);
    compilePatterns(node, pointer, lenient);
    const { $id, $anchor, $dynamicAnchor, $ref, $dynamicRef } = node as Record<string, string>;
    const base = $id ? resolveUri($id, outerBase).split('#')[0] : outerBase;
    if ($id) named.set(resolveUri($id, outerBase).replace(/#$/, ''), node);
    for (const anchor of [$anchor, $dynamicAnchor])
      if (anchor) named.set(`${base}#${anchor}`, node);
    for (const ref of [$ref, $dynamicRef]) if (ref) references.push({ from: node, ref, base });
    for (const key of ['$id', '$anchor', '$dynamicAnchor', '$ref', '$dynamicRef']) delete node[key];
    for (const [place, child] of subschemas(node)) visit(child, base, `${pointer}/${place}`);
  };
  visit(root, ROOT_URI, '#');

  for (const reference of references) {
    const target = findTarget(reference, named);
    // It may lie under a keyword that holds no schemas, such as OpenAPI's `components`.
    visit(target, reference.base, reference.ref);
    reference.from.allOf = [...(reference.from.allOf ?? []), target];
  }
  for (const { from, ref } of references) {
    if (reaches(from, from, new Set())) throw new Error(`$ref "${ref}" leads back to itself.`);
  }
  return root;
}

function compilePatterns(node: SchemaObject, pointer: string, lenient: boolean): void {
  for (const pattern of [node['pattern'] ?? [], Object.keys(node.patternProperties ?? {})].flat()) {
    try {
      new RegExp(pattern as string, 'u');
    } catch (cause) {
      if (lenient && pattern === node['pattern']) delete node['pattern'];
      else
        throw new Error(`${pointer} has a pattern that fails with the u flag: ${cause}.`, {
          cause,
        });
    }
  }
}

function resolveUri(reference: string, base: string): string {
  // A URN cannot be a base, except for a fragment.
  return reference.startsWith('#') ? base + reference : new URL(reference, base).href;
}

function findTarget({ ref, base }: Reference, named: Map<string, Schema>): Schema {
  const uri = resolveUri(ref, base);
  const [resource, fragment = ''] = uri.split('#');
  const target =
    fragment && !fragment.startsWith('/')
      ? named.get(uri)
      : followRef(`#${fragment}`, named.get(resource));
  if (typeof target === 'boolean' || isRecord(target)) return target;
  throw new Error(`$ref "${ref}" points to nothing in this schema. Put its target in $defs.`);
}

/** Whether judging a value by `node` comes to `goal` without going down into the value. */
function reaches(node: SchemaObject, goal: SchemaObject, seen: Set<Schema>): boolean {
  return [node.allOf, ...unions(node), node['not'], node.if, node.then, node.else]
    .flat()
    .filter(isRecord)
    .some((next) => next === goal || (!seen.has(next) && reaches(next, goal, seen.add(next))));
}
