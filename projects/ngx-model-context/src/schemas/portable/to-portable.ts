import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { omit } from 'ngx-model-context/internal/util';
import { branchesOf, flattenUnion, mergeAll } from './merge';
import { choicesNote, rulesNote, sentences, unionNote } from './notes';

const KEPT: Record<string, string[] | undefined> = {
  string: ['minLength', 'maxLength', 'pattern'],
  number: ['minimum', 'maximum'],
  integer: ['minimum', 'maximum'],
  array: ['minItems', 'maxItems'],
};

/** A linked schema in the subset that the large model APIs all take. The rest goes into words. */
export function toPortable(linked: SchemaObject): SchemaObject {
  const branches = branchesOf(linked);
  if (branches.length < 2) return { properties: {}, ...convert(linked, []) };
  const description = sentences(linked.description, unionNote(branches));
  return convert({ ...flattenUnion(branches), description }, []);
}

/** `outer` holds the schemas that lead here, since a recursive one must end somewhere. */
function convert(schema: Schema, outer: readonly Schema[]): SchemaObject {
  const all = branchesOf(schema);
  const branches = all.filter(({ type }) => type !== 'null');
  const { description, title } = mergeAll(schema);
  const nullNote =
    branches.length < all.length && (branches.length ? 'May be null.' : 'Only null.');
  const describe = (branch: SchemaObject): SchemaObject => {
    const [own, rest] = [branch.description, omit(branch, 'description')];
    const lead = description ?? (all.some((each) => 'const' in each) ? undefined : title);
    const text = sentences(lead && !own?.startsWith(lead) && lead, own, nullNote);
    return text ? { ...rest, description: text } : rest;
  };

  const choices = branches.filter((branch) => 'const' in branch);
  const converted = [
    ...[...new Set(choices.map(({ type }) => type))].map((type) =>
      convertChoices(choices.filter((choice) => choice.type === type)),
    ),
    ...branches
      .filter((branch) => !('const' in branch))
      .map((branch) =>
        outer.includes(schema) ? cutShort(branch) : convertBranch(branch, [...outer, schema]),
      ),
  ];
  const distinct = [...new Map(converted.map((each) => [JSON.stringify(each), each])).values()];
  // Some APIs refuse any keyword beside `anyOf`.
  return distinct.length > 1 ? { anyOf: distinct.map(describe) } : describe(distinct[0] ?? {});
}

function cutShort({ type }: SchemaObject): SchemaObject {
  const description = 'The same shape as the enclosing one.';
  return { type, description, ...(type === 'array' && { items: {} }) };
}

/** Gemini takes an `enum` of strings only. */
function convertChoices(choices: SchemaObject[]): SchemaObject {
  const { type } = choices[0];
  const values = [...new Set(choices.map((choice) => choice.const))];
  const description = choicesNote(choices, type === 'string');
  return { type, ...(type === 'string' && { enum: values }), description };
}

function convertBranch(branch: SchemaObject, outer: readonly Schema[]): SchemaObject {
  const type = (branch.type ?? (branch.properties ? 'object' : branch.items && 'array')) as string;
  const result: SchemaObject = { description: sentences(branch.description, rulesNote(branch)) };
  if (type) result.type = type;
  for (const key of [
    'default',
    ...(KEPT[type] ?? Object.values(type ? {} : KEPT).flat()),
  ] as string[]) {
    if (branch[key] !== undefined && branch[key] !== null) result[key] = branch[key];
  }
  if (type === 'array') {
    const items = [...(branch.prefixItems ?? []), branch.items ?? !branch.prefixItems];
    result.items = convert(items.length > 1 ? { anyOf: items } : items[0], outer);
  }
  if (type === 'object' && branch.properties) {
    const entries = Object.entries(branch.properties).filter(([, schema]) => schema !== false);
    result.properties = Object.fromEntries(
      entries.map(([key, each]) => [key, convert(each, outer)]),
    );
    const required = branch.required?.filter((key) => Object.hasOwn(result.properties!, key));
    if (required?.length) result.required = required;
  }
  return result;
}
