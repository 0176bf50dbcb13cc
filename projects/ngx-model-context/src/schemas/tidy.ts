import type { Path, Schema, SchemaObject } from 'ngx-model-context/internal';
import { Check } from 'typebox/schema';
import { consequences, intendedBranch } from './conditions';
import { admits, childrenOf, childSchemas, jsonType, parts, unions } from './keywords';
import { listReading, listsChoices, meansAbsent, parsedReading, scalarReadings } from './readings';

/**
 * Reads one input as its sender meant it, wherever a linked schema leaves a single reading.
 * A value that fits is returned as it is, and so is one that cannot be read.
 */
export class Tidier {
  // Without it, a recursive union would cost its number of branches to the power of the depth.
  private readonly seen = new Map<Schema, Map<unknown, unknown>>();

  /** `guard` sees whatever is parsed out of text before any walk over it, and may throw. */
  constructor(private readonly guard: (parsed: unknown, path: Path) => void) {}

  tidy(schema: Schema, value: unknown, path: Path): unknown {
    if (typeof schema === 'boolean' || Check(schema, value)) return value;
    if (typeof value === 'string' || typeof value === 'number') {
      return this.read(schema, value, path);
    }
    if (typeof value !== 'object' || value === null) return value;

    const seen = this.seen.get(schema) ?? new Map<unknown, unknown>();
    this.seen.set(schema, seen);
    if (!seen.has(value)) seen.set(value, this.tidyContainer(schema, value, path));
    return seen.get(value);
  }

  private read(schema: SchemaObject, sent: string | number, path: Path): unknown {
    const readings = scalarReadings(schema, sent);
    const parsed = typeof sent === 'string' && parsedReading(schema, sent);
    if (parsed) {
      this.guard(parsed, path);
      readings.push(this.tidy(schema, parsed, path));
    } else if (!admits(schema, jsonType(sent)) && listsChoices(schema)) {
      const list = this.tidy(schema, listReading(schema, sent), path);
      if (Check(schema, list)) readings.push(list);
    }

    const fitting = distinct(readings.filter((reading) => Check(schema, reading)));
    if (fitting.length === 1) return fitting[0];
    // "0" under a minimum of 1 should be told about the minimum, not about its type.
    const onlyTypeIsClear = readings.length === 1 && !admits(schema, jsonType(sent));
    return onlyTypeIsClear ? readings[0] : sent;
  }

  private tidyContainer(schema: SchemaObject, sent: object, path: Path): unknown {
    const all = parts(schema);
    let value: unknown = this.tidyChildren(all, sent, path);
    for (const part of all) {
      for (const branches of unions(part)) value = this.tidyUnion(branches, value, path);
      for (const next of consequences(part, value)) value = this.tidy(next, value, path);
    }
    return value;
  }

  private tidyChildren(all: SchemaObject[], sent: object, path: Path): object {
    const required = new Set(all.flatMap((part) => part.required ?? []));
    const children = childrenOf(sent);
    const tidied: typeof children = [];
    for (const [key, child] of children) {
      const schemas = all.flatMap((part) => childSchemas(part, key));
      const schema = schemas.length === 1 ? schemas[0] : { allOf: schemas };
      const isOptional = typeof key === 'string' && !required.has(key) && !schemas.includes(false);
      if (isOptional && meansAbsent(schema, child)) continue;
      tidied.push([key, this.tidy(schema, child, [...path, key])]);
    }

    if (children.every(([, child], index) => index in tidied && tidied[index][1] === child)) {
      return sent;
    }
    return Array.isArray(sent) ? tidied.map(([, item]) => item) : Object.fromEntries(tidied);
  }

  private tidyUnion(branches: Schema[], value: unknown, path: Path): unknown {
    if (branches.some((branch) => Check(branch, value))) return value;
    const fitting = distinct(
      branches.flatMap((branch) => {
        const tidied = this.tidy(branch, value, path);
        return Check(branch, tidied) ? [tidied] : [];
      }),
    );
    if (fitting.length) return fitting.length === 1 ? fitting[0] : value;
    return this.tidy(intendedBranch(branches, value) ?? true, value, path);
  }
}

function distinct(values: unknown[]): unknown[] {
  if (values.length < 2) return values;
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}
