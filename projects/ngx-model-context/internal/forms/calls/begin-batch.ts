import type { FormModel, PlannedWrite } from '../models/form-model';
import { holdUpdates } from '../models/reactive/hold-updates';
import type { ReactiveField } from '../models/reactive/reactive-field';
import type { SignalField } from '../models/signal/signal-field';
import { writeTogether } from '../models/signal/write-together';

/**
 * Makes many writes in a row cheap, until the returned function is called. Each write alone has
 * Angular go over all its siblings. It may set the values in `ahead` at once.
 */
export function beginBatch({ root }: FormModel, ahead: readonly PlannedWrite[]): () => void {
  if ('control' in root) return holdUpdates((root as ReactiveField).control);
  if ('state' in root) writeTogether(root as SignalField, ahead);
  return () => undefined;
}
