import { holdsWords } from 'ngx-model-context/internal/spellings';
import type { Field } from '../models/field';
import { choicesCalled, matchChoice } from '../plan/match-choice';
import { Choices } from '../survey/choices';
import { allSlots, type ValueSlot } from '../survey/slot';
import { type FillHooks, type FillTarget, watchUntil } from './fill-target';

const MAX_REMEMBERED = 1000;

/** For each label that a field has shown, the text that brought it up. */
const QUERIES = new WeakMap<Field, Map<string, string>>();

export type Found =
  { readonly slot: ValueSlot; readonly value: unknown } | { readonly miss: string };

/** Types text into a chooser that searches, and finds the option of that label, or the only one if it holds those words. */
export async function search(
  slot: ValueSlot,
  text: string,
  target: FillTarget,
  hooks: FillHooks,
): Promise<Found> {
  let current = slot;
  const choices = (): Choices => new Choices(current.control?.options ?? []);
  const shown = (): string => JSON.stringify(current.control?.options?.map(({ label }) => label));
  const isExact = (): boolean => choicesCalled(choices(), text).length > 0;
  const queries = queriesOf(slot);

  const type = async (query: string): Promise<void> => {
    target.inZone(() => (current.control?.search ? current : slot).control!.search!(query));
    let last = { shown: shown(), at: Infinity };
    const { clock } = target;
    const start = clock.now();
    await target.update('everything');
    await watchUntil(
      target,
      hooks,
      () => {
        current = (allSlots(target.root).find(({ field }) => field === slot.field) ??
          current) as ValueSlot;
        if (shown() !== last.shown) last = { shown: shown(), at: clock.now() };
        const isBusy = hooks.isLoading() || current.control?.lock === 'loading';
        // A list that has just been emptied may be waiting for the server.
        const hasAnswered =
          Boolean(current.control?.options?.length) &&
          clock.now() - last.at > clock.deadlines.searchResults;
        // Free text need not bring any option.
        const isOnlyText =
          current.control?.kind === 'text' && clock.now() - start > clock.deadlines.debounce;
        return (
          hooks.isUsers(slot.field) ||
          (current.access === 'open' && isExact()) ||
          ((hasAnswered || isOnlyText) && !isBusy)
        );
      },
      { ms: clock.deadlines.control, depth: 'everything' },
    );

    for (const { title } of choices().all) if (!queries.has(title)) queries.set(title, query);
  };
  const earlier = queries.get(text);
  await type(text);
  // A label may say more than the app searches in, as with a line under a name.
  if (earlier !== undefined && !isExact() && !hooks.isUsers(slot.field) && !hooks.signal.aborted)
    await type(earlier);

  const results = choices();
  if (current.control?.kind === 'text' || (current.control?.keepsText && !results.all.length)) {
    return { slot: current, value: text };
  }
  const [only, another] = results.all;
  const isMeant = only && !another && holdsWords(only.title, text);
  const match = matchChoice(
    results.all.length ? results : new Choices(slot.control!.options ?? []),
    isMeant ? only.key : text,
  );
  if ('found' in match && only && current.access === 'open')
    return { slot: current, value: match.found.value };
  if (!hooks.isUsers(slot.field))
    target.inZone(() => (current.control ?? slot.control!).search?.(undefined));
  return 'miss' in match ? match : { miss: 'found nothing that can be chosen now' };
}

function queriesOf({ field, control }: ValueSlot): Map<string, string> {
  const known = QUERIES.get(field);
  if (known && known.size <= MAX_REMEMBERED) return known;
  const queries = new Map(new Choices(control!.options ?? []).all.map(({ title }) => [title, '']));
  QUERIES.set(field, queries);
  return queries;
}
