import { allowPress } from 'ngx-model-context/internal/act';
import { pressTargetOf } from 'ngx-model-context/internal/see';
import type { OpenList } from '../calls/open-list';
import { elementsOf, type Window } from '../extent/window';
import { rawText } from '../rows/row';
import { type Changed, changeBeside } from './change';

/** Presses `toolMore`, which may add rows to those that are there, or put others in their place. */
export async function pressMore(list: OpenList, window: Window): Promise<void> {
  const { call, memory } = list;
  const { counted, offset, end, isPlaced, mark } = window;
  const first = counted.length ? rawText(counted[0]) : undefined;
  if (first !== undefined) memory.offsets.set(first, { offset, isPlaced });
  // The app may have counted the page that failed, and so pass it over now.
  const isInStep = isPlaced && !memory.failedAtEnd;
  const { hasArrived, hasRequests } = await pressAndWait(list, window.more!, window);
  const now = list.window();
  if (!hasArrived) {
    if (!hasRequests && now.more)
      throw call.failure('busy', 'No more rows have come. Call again in a moment.');
    memory.end = { mark: now.mark, isSeen: hasRequests && !now.more && now.mark === mark };
    return;
  }
  memory.replacesRows =
    first !== undefined &&
    (now.counted.length <= counted.length || rawText(now.counted[0]) !== first);
  if (memory.replacesRows)
    memory.offsets.set(rawText(now.counted[0]), { offset: end, isPlaced: isInStep });
  else memory.offsets.set(rawText(now.counted[0]), { offset, isPlaced: true });
}

/** Presses `toolBack`. A page that has been seen before is known again by its first row. */
export async function pressBack(list: OpenList, window: Window): Promise<void> {
  const { hasArrived } = await pressAndWait(list, window.back!, window);
  // After a page that failed, going back may show the same rows again.
  if (!hasArrived && !list.window().isPlaced)
    throw list.call.failure('busy', 'The rows before these have not come. Call again in a moment.');
}

async function pressAndWait(list: OpenList, button: HTMLElement, window: Window): Promise<Changed> {
  const { call, clock, memory } = list;
  const press = await allowPress(call, pressTargetOf(button), {
    destroys: () => elementsOf(window),
  });
  const isThere = (now: Window): boolean => now.mark !== window.mark && now.counted.length > 0;
  const changed = await changeBeside(list, () => call.enter(press), {
    isThere,
    ms: clock.deadlines.control,
  });
  memory.failedAtEnd = !changed.hasArrived;
  return changed;
}
