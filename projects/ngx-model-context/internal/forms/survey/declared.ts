import type { StandardJSONSchemaV1 } from '@standard-schema/spec';
import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { followRef, isPlainObject, omit } from 'ngx-model-context/internal/util';
import type { ToolFieldOption } from '../api/hints';
import type { Hints } from '../models/field';

/** What `toolSchema` and the `schema` hint say of one field. */
export interface Declared {
  readonly schema: SchemaObject;
  /** The document that its references point into. */
  readonly root: SchemaObject;
  readonly isNullable: boolean;
  readonly isRequired: boolean;
}

// Dates and custom rules have no JSON Schema. The field's control and the form see to those.
const keepBase = ({ base }: { base: object }): object => base;
const CONVERSION = {
  target: 'draft-2020-12',
  libraryOptions: { unrepresentable: 'any', errorMode: 'ignore', fallback: keepBase },
};

export const UNDECLARED: Declared = { schema: {}, root: {}, isNullable: false, isRequired: false };

const converted = new WeakMap<object, SchemaObject>();

/** Adds a field's own declarations to those that it has from its parent. */
export function declare(inherited: Declared, hints: Hints, warn: (text: string) => void): Declared {
  let declared = inherited;
  if (hints.standardSchema) {
    const root = convert(hints.standardSchema, warn);
    declared = { ...unwrap(root, root), isRequired: inherited.isRequired };
  }
  if (!hints.schema) return declared;
  const added = unwrap(hints.schema, hints.schema);
  return {
    ...declared,
    schema: { ...declared.schema, ...added.schema },
    isNullable: declared.isNullable || added.isNullable,
  };
}

export function declaredChild({ schema, root }: Declared, key: string): Declared {
  const child = schema.properties?.[key];
  if (!isPlainObject(child)) return UNDECLARED;
  return { ...unwrap(child, root), isRequired: schema.required?.includes(key) ?? false };
}

export function declaredRow({ schema, root }: Declared): Declared {
  return schema.items ? unwrap(schema.items, root) : UNDECLARED;
}

/** The values that `enum` or a union of constants allows, with their titles. */
export function declaredOptions({ schema }: Declared): ToolFieldOption[] | undefined {
  const branches = (schema.anyOf ?? schema.oneOf ?? []) as SchemaObject[];
  const titles = new Map(branches.map((branch) => [branch.const, branch.title]));
  const isListed = branches.length > 0 && !titles.has(undefined);
  const values = schema.enum ?? (isListed ? [...titles.keys()] : undefined);
  return values?.map((value) => ({ value, label: titles.get(value) ?? '' }));
}

/** The value of a row that nobody has typed in. `undefined` when nothing is declared. */
export function blankOf(declared: Declared, outer: readonly unknown[] = []): unknown {
  const { type, properties } = declared.schema;
  if (properties) {
    if (outer.includes(properties)) return null;
    const blank = (key: string): unknown =>
      blankOf(declaredChild(declared, key), [...outer, properties]) ?? null;
    return Object.fromEntries(Object.keys(properties).map((key) => [key, blank(key)]));
  }
  if ('default' in declared.schema) return JSON.parse(JSON.stringify(declared.schema['default']));
  if (type === 'array') return [];
  return type === 'string' ? '' : type === 'boolean' ? false : type ? null : undefined;
}

function convert(schema: object, warn: (text: string) => void): SchemaObject {
  if (!converted.has(schema)) {
    try {
      converted.set(
        schema,
        (schema as StandardJSONSchemaV1)['~standard'].jsonSchema.input(CONVERSION),
      );
    } catch (error) {
      converted.set(schema, {});
      warn(
        `has a toolSchema that validates but cannot describe (${error}). Use zod in place of zod/mini, and wrap Valibot in toStandardJsonSchema().`,
      );
    }
  }
  return converted.get(schema)!;
}

/** Follows a local reference, and takes "or null" off. */
function unwrap(node: Schema, root: SchemaObject): Declared {
  if (!isPlainObject(node)) return UNDECLARED;
  const target = followRef(node['$ref'], root) as SchemaObject | undefined;
  let schema: SchemaObject = { ...target, ...omit(node, '$ref') };

  const branches = schema.anyOf?.filter((branch) => (branch as SchemaObject).type !== 'null');
  const types = [schema.type ?? []].flat();
  const isNullable = types.includes('null') || branches?.length !== schema.anyOf?.length;
  if (isNullable && branches?.length === 1) {
    schema = { ...unwrap(branches[0], root).schema, ...omit(schema, 'anyOf') };
  } else if (types.length === 2 && isNullable) {
    schema.type = types.find((type) => type !== 'null');
  }
  return { schema, root, isNullable, isRequired: false };
}
