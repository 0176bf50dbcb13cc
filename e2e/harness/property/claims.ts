import { valueAt } from '../page/spec';
import { HUSH, type Leaf } from './forms';

export function assert(holds: unknown, claim: string, evidence?: unknown): asserts holds {
  if (!holds) throw new Error(`Not true: ${claim}. ${JSON.stringify(evidence)}`);
}

export function flatten(value: any, path = '', flat = new Map<string, unknown>()) {
  if (typeof value !== 'object' || value === null) return flat.set(path, value);
  for (const key of Object.keys(value)) flatten(value[key], path ? `${path}.${key}` : key, flat);
  return flat;
}

export const leafAt = (leaves: Map<string, Leaf>, path: string) =>
  leaves.get(path.replace(/\.\d+\./, '.*.'))!;

export function assertDiscreet(told: unknown) {
  assert(!JSON.stringify(told).includes(HUSH), 'nothing unoffered is revealed', told);
}

/** `typed` is the path in which the user typed during the call, if any. */
export function assertOnlySentWasWritten(
  leaves: Map<string, Leaf>,
  { before, after, input, typed }: { before: any; after: any; input: any; typed?: string },
) {
  const now = flatten(after);
  for (const [path, value] of flatten(before)) {
    const { guard, hasRemove } = leafAt(leaves, path);
    const mayWrite = guard === 'open' || (guard === 'gated' && (before.gate || input.gate));
    const [, list, row] = /^(.*)\.(\d+)\./.exec(path) ?? [];
    const sentRows = list ? valueAt(input, list) : undefined;
    const wasSent = valueAt(input, path) !== undefined || sentRows?.length <= Number(row);
    if (now.get(path) === value || path === typed) continue;
    // The app's own Remove takes a row whole, for an agent as for the user.
    if (hasRemove && sentRows?.length <= Number(row) && !now.has(path)) continue;
    assert(mayWrite, 'nothing unoffered is written', { path, input });
    assert(wasSent, 'no value is lost unless the agent sent that field', { path, input });
  }
  for (const [path, value] of now) {
    const { guard } = leafAt(leaves, path);
    // A reactive form's reset leaves null in the rows that its first value did not have.
    const isTheirs = ['open', 'gated'].includes(guard) || String(value ?? HUSH).includes(HUSH);
    assert(isTheirs, 'nothing unoffered is written in a new row', { path, input });
  }
}

/** Each value that was sent is in the model, but for those that the user has edited since. */
export function assertArrived(input: any, model: any, edited: ReadonlySet<string>) {
  for (const [path, sent] of flatten(input)) {
    // `null` and '' ask to clear, which not every field can.
    if (sent === null || sent === '' || edited.has(path)) continue;
    const held = valueAt(model, path);
    assert(String(held) === String(sent), 'a value that was sent arrives', { path, sent, held });
  }
}
