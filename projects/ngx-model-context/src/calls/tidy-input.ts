import type { Issue, Path, SchemaObject } from 'ngx-model-context/internal';
import { Check } from 'typebox/schema';
import { explain } from '../schemas/explain';
import { explainStandard } from '../schemas/explain-standard';
import type { InputSchema } from '../schemas/input-schema';
import { isRecord } from '../schemas/keywords';
import { link } from '../schemas/link';
import { nearMissFinder } from '../schemas/near-misses';
import { Tidier } from '../schemas/tidy';
import { invalidInput } from './failure';
import { enforceLimits } from './limits';

const finders = new WeakMap<InputSchema, (input: object) => Issue[]>();

/** Tidies and validates a tool's input. It gives what `execute` gets, or throws a failure. */
export function tidyInput(schema: InputSchema, sent: unknown): unknown {
  const { json, linked, standard } = schema;
  if (!finders.has(schema)) finders.set(schema, nearMissFinder(linked));
  const slips = isRecord(sent) ? finders.get(schema)!(sent) : [];
  if (slips.length) throw invalidInput(slips);
  if (!standard && Check(json, sent)) return sent;

  const input = tidy(linked, sent, []);
  if (!isRecord(input)) throw invalidInput([{ path: '', message: 'must be an object' }]);
  if (standard) {
    return Promise.resolve(standard.validate(input)).then((result) => {
      if (!result.issues) return result.value;
      throw invalidInput(explainStandard(result.issues, linked, input));
    });
  }
  if (Check(json, input)) return input;
  throw invalidInput(explain(linked, input, []));
}

/** The same for one value of a form. */
export function fitValue(
  schema: SchemaObject,
  sent: unknown,
  path: Path,
): { value: unknown; issues: Issue[] } {
  if (Check(schema, sent)) return { value: sent, issues: [] };
  const linked = link(schema);
  const value = tidy(linked, sent, path);
  return { value, issues: Check(schema, value) ? [] : explain(linked, value, path) };
}

function tidy(schema: SchemaObject, sent: unknown, path: Path): unknown {
  const tidied = new Tidier(enforceLimits).tidy(schema, sent, path);
  // Pieces that each keep the limits can pass them together.
  if (tidied !== sent) enforceLimits(tidied, path);
  return tidied;
}
