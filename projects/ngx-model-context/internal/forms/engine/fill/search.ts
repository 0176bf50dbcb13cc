import { holdsWords } from 'ngx-model-context/internal/spellings';
import { choicesCalled, matchChoice } from '../plan/match-choice';
import { Choices } from '../survey/choices';
import { allSlots, type ValueSlot } from '../survey/slot';
import { type FillHooks, type FillTarget, watchUntil } from './fill-target';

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

  target.inZone(() => slot.control!.search!(text));
  let last = { shown: shown(), at: Infinity };
  const { clock } = target;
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
      return (
        hooks.isUsers(slot.field) ||
        (current.access === 'open' && isExact()) ||
        (hasAnswered && !isBusy)
      );
    },
    { ms: clock.deadlines.control, depth: 'everything' },
  );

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
