import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Issue, SchemaObject } from 'ngx-model-context/internal';
import { Check } from 'typebox/schema';
import { MAX_ISSUES } from '../calls/failure';
import { explain } from './explain';

/**
 * A schema library's issues. Its messages may be the app's own, so they stay, but many say no more
 * than "Invalid input", so each gets what its JSON Schema asks for at that path.
 */
export function explainStandard(
  issues: readonly StandardSchemaV1.Issue[],
  linked: SchemaObject,
  input: unknown,
): Issue[] {
  const wanted = Check(linked, input) ? [] : explain(linked, input, []);
  // ArkType's lists are subclasses of Array whose `map` and `slice` cannot be relied on.
  return [...issues].slice(0, MAX_ISSUES).map(({ path: keys = [], message }) => {
    const path = Array.from(keys, (key) => String(typeof key === 'object' ? key.key : key)).join(
      '.',
    );
    const hint = wanted.find((issue) => issue.path === path)?.message;
    return { path, message: hint && !message.includes(hint) ? `${message} (${hint})` : message };
  });
}
