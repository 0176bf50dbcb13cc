import { allowUse } from 'ngx-model-context/internal/act';
import type { OpenList } from '../calls/open-list';
import { elementsOf, type Window } from '../extent/window';
import { change } from './change';

/** Turns a kit's paginator, and waits for that page's rows. */
export async function turnPage(list: OpenList, page: number, window: Window): Promise<void> {
  const { call, clock } = list;
  const paging = window.paging!;
  if (paging.isDisabled)
    throw call.failure(
      'not_writable',
      'Its pager is disabled, so the user could not turn it either.',
    );
  if (!window.isBehind) list.accept(window);
  await allowUse(call, paging.element, { destroys: () => elementsOf(list.window()) });
  const turnTo = (to: number) => () => call.enter(() => list.window().paging?.turn(to));
  // A pager takes no press of the page that it is on, so a new try goes by way of another.
  if (page === paging.page) await change(list, turnTo(page ? page - 1 : 1)).catch(() => undefined);

  const isThere = (now: Window): boolean => !now.isBehind;
  const { hasArrived } = await change(list, turnTo(page), {
    isThere,
    ms: clock.deadlines.control,
  });
  const now = list.window().paging;
  if (now && now.page !== page && now.total > page * now.size)
    throw call.failure(
      'busy',
      'The list was turned to another page meanwhile. Call again in a moment.',
    );
  if (!hasArrived)
    throw call.failure('busy', "That page's rows have not come. Call again in a moment.");
}
