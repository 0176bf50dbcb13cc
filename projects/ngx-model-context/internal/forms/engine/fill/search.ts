import { type Choice, Choices, fold } from '../survey/choices';
import { allSlots, type ValueSlot } from '../survey/slot';
import { type FillHooks, type FillTarget, watchUntil } from './fill-target';

export type Found =
  { readonly slot: ValueSlot; readonly value: unknown } | { readonly miss: string };

/** Types text into a chooser that searches, and finds the option that is an exact or the only match. */
export async function search(
  slot: ValueSlot,
  text: string,
  target: FillTarget,
  hooks: FillHooks,
): Promise<Found> {
  let current = slot;
  const choices = (): Choices => new Choices(current.control?.options ?? []);
  const shown = (): string => JSON.stringify(current.control?.options?.map(({ label }) => label));
  // Of two options with one label, nothing says which is meant.
  const exact = (): Choice | undefined => {
    const twins = current.control?.options?.filter(({ label }) => fold(label) === fold(text));
    return twins && twins.length > 1 ? undefined : choices().find(text);
  };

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
        (current.access === 'open' && Boolean(exact())) ||
        (hasAnswered && !isBusy)
      );
    },
    { ms: clock.deadlines.control, depth: 'everything' },
  );

  const [only, another] = choices().containing(text);
  const choice = exact() ?? (another ? undefined : only);
  if (choice && current.access === 'open') return { slot: current, value: choice.value };
  const offered = choices().enabled.length ? choices() : new Choices(slot.control!.options ?? []);
  if (!hooks.isUsers(slot.field))
    target.inZone(() => (current.control ?? slot.control!).search?.(undefined));
  return { miss: offered.miss(text) };
}
