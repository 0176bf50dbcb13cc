import type { Issue, Path, Schema, SchemaObject } from 'ngx-model-context/internal';
import { Check } from 'typebox/schema';
import { MAX_ISSUES } from '../calls/failure';
import { consequences, intendedBranch, requiredKeys } from './conditions';
import { childrenOf, childSchemas, isRecord, ownValues, parts, unions } from './keywords';
import { causeOf } from './readings';
import { containsDemand, DEMANDS, describe, list } from './wording';

/**
 * Says where a value does not fit a linked schema, and what would. The validator's own errors list
 * every branch of a union and stop at eight.
 */
export function explain(schema: Schema, value: unknown, path: Path): Issue[] {
  const issues = new Map<string, Issue>();
  for (const issue of findIssues(schema, value, path)) {
    issues.set(`${issue.path} ${issue.message}`, issue);
    if (issues.size === MAX_ISSUES) break;
  }
  return issues.size ? [...issues.values()] : [issueAt(path, 'must fit the schema')];
}

function* findIssues(schema: Schema, value: unknown, path: Path): Generator<Issue> {
  if (Check(schema, value)) return;
  const cause = causeOf(schema, value);
  if (cause) return yield issueAt(path, cause);
  const all = parts(schema);
  if (all.some((part) => part['wanted'] || !isRightKind(part, value))) {
    yield issueAt(path, `must be ${describe(schema)}`);
    return;
  }

  let explained = false;
  for (const part of all) {
    for (const issue of partIssues(part, all, value, path)) {
      explained = true;
      yield issue;
    }
  }
  if (!explained) yield* unevaluated(schema, all, value, path);
}

/** What is left is `unevaluatedProperties` or `unevaluatedItems`, which only the whole schema can judge. */
function* unevaluated(
  schema: Schema,
  all: SchemaObject[],
  value: unknown,
  path: Path,
): Generator<Issue> {
  const isNamed = (part: SchemaObject, key: string | number): boolean =>
    childSchemas(part, key).length > 0 ||
    [
      ...unions(part)
        .flat()
        .filter((branch) => Check(branch, value)),
      ...consequences(part, value),
    ]
      .flatMap(parts)
      .some((each) => isNamed(each, key));
  const strays = childrenOf(value).filter(([key]) => !all.some((part) => isNamed(part, key)));
  const rule = Array.isArray(value) ? 'unevaluatedItems' : 'unevaluatedProperties';
  const rest = all.find((part) => rule in part)?.[rule] as Schema | undefined;
  if (rest === undefined) return yield issueAt(path, `must be ${describe(schema)}`);
  for (const [key, child] of strays) {
    if (rest === false) yield issueAt([...path, key], notAllowed({}));
    else yield* findIssues(rest, child, [...path, key]);
  }
}

function isRightKind(part: SchemaObject, value: unknown): boolean {
  return Check({ type: part.type, enum: ownValues(part) }, value);
}

function* partIssues(
  part: SchemaObject,
  all: SchemaObject[],
  value: unknown,
  path: Path,
): Generator<Issue> {
  for (const [keyword, demand] of Object.entries(DEMANDS)) {
    if (keyword in part && !Check({ [keyword]: part[keyword] }, value)) {
      yield issueAt(path, demand(part[keyword] as never));
    }
  }
  if (part['contains'] !== undefined && Array.isArray(value)) {
    const demand = containsDemand(
      part,
      value.filter((item) => Check(part['contains'] as Schema, item)).length,
    );
    if (demand) yield issueAt(path, demand);
  }
  for (const key of isRecord(value) ? requiredKeys(part, value) : []) {
    if (Object.hasOwn(value as object, key)) continue;
    const wanted = describe({ allOf: all.flatMap((each) => childSchemas(each, key)) });
    yield issueAt([...path, key], `is required: send ${wanted}`);
  }
  for (const [key, child] of childrenOf(value)) {
    for (const schema of childSchemas(part, key)) {
      if (schema === false) yield issueAt([...path, key], notAllowed(part));
      else yield* findIssues(schema, child, [...path, key]);
    }
  }
  for (const branches of unions(part)) yield* unionIssues(part, branches, value, path);
  for (const next of consequences(part, value)) yield* findIssues(next, value, path);
}

function* unionIssues(
  part: SchemaObject,
  branches: Schema[],
  value: unknown,
  path: Path,
): Generator<Issue> {
  const fitting = branches.filter((branch) => Check(branch, value)).length;
  const wanted = (): string => describe({ anyOf: branches });
  if (fitting > 1 && branches === part.oneOf) {
    yield issueAt(path, `must be exactly one of these, and fits ${fitting}: ${wanted()}`);
  } else if (fitting === 0) {
    const intended = intendedBranch(branches, value);
    if (intended && !parts(intended).some(ownValues)) yield* findIssues(intended, value, path);
    else yield issueAt(path, `must be ${wanted()}`);
  }
}

function notAllowed({ properties = {} }: SchemaObject): string {
  const keys = Object.keys(properties).filter((key) => properties[key] !== false);
  return `is not allowed: leave it out${keys.length ? `. The keys here are ${list(keys)}` : ''}`;
}

function issueAt(path: Path, message: string): Issue {
  return { path: path.join('.'), message };
}
