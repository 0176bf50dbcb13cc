import { groupBy } from 'ngx-model-context/internal/util';
import type { Filter } from 'ngx-model-context/internal/forms';
import type { OpenList } from '../calls/open-list';
import { change } from './change';
import type { Window } from '../extent/window';

type Values = Record<string, unknown>;

/** Sets a list's search controls, and waits for their rows. It gives what the answer must add. */
export function search(list: OpenList, values: Values): Promise<object> {
  return (list.served.searching = enterAll(list, values));
}

/** The search controls that hold a value, whoever set them. */
export function filterValues(list: OpenList): object | undefined {
  const holdsValue = (value: unknown): boolean =>
    value instanceof Object ? Object.values(value).some(holdsValue) : Boolean(value) || value === 0;
  const entries = filtersOf(list)
    .flatMap((filter) => Object.entries(filter.values()))
    .filter(([, value]) => holdsValue(value));
  return entries.length ? Object.fromEntries(entries) : undefined;
}

function filtersOf(list: OpenList): Filter[] {
  return [...list.served.filters.values()].filter((each) => each !== undefined);
}

/** Each value goes to the part of the page that has its control. */
async function enterAll(list: OpenList, values: Values): Promise<object> {
  const filters = filtersOf(list);
  const owner = (key: string): Filter =>
    filters.find((each) => Object.hasOwn(each.fields() ?? {}, key)) ?? filters[0];
  const parts = groupBy(Object.entries(values), ([key]) => owner(key));
  const areRowsKnown = areSearched(list);
  const changedByApp = {};
  let hasSearched = false;
  for (const [filter, entries] of parts) {
    const entered = await enter(list, filter, Object.fromEntries(entries));
    Object.assign(changedByApp, entered.changedByApp);
    hasSearched ||= entered.hasChanged || entered.wasSubmitted;
  }
  // The controls held these values already, and the app may have reset its rows since.
  const [last] = [...parts].reverse();
  if (last && !hasSearched && !areRowsKnown) await enterAgain(list, last[0], last[1]);
  return Object.keys(changedByApp).length ? { changedByApp } : {};
}

async function enter(list: OpenList, filter: Filter, values: Values): ReturnType<Filter['enter']> {
  const { call, clock, memory } = list;
  const before = list.window().mark;
  const isThere = ({ mark }: Window): boolean => mark !== before;
  let entered!: Awaited<ReturnType<Filter['enter']>>;
  const { hasBegun } = await change(list, async (record) => {
    entered = await filter.enter(values, call, record);
    if (entered.hasChanged) memory.noteReordering();
  });
  const isUnanswered = !hasBegun && !list.isGone && !isThere(list.window());
  if (isUnanswered && (entered.hasChanged || entered.wasSubmitted)) {
    // Some search boxes wait for Enter, and some rows come over a socket.
    const pressEnter = (): unknown => entered.wasSubmitted || filter.pressEnter(call);
    await change(list, pressEnter, { isThere, ms: clock.deadlines.reveal });
  }
  return entered;
}

/** Empties a text and types it again, as a person would. */
async function enterAgain(
  list: OpenList,
  filter: Filter,
  entries: [string, unknown][],
): Promise<void> {
  const isText = ([key, value]: [string, unknown]): boolean =>
    typeof value === 'string' && value !== '' && !Object(filter.fields()?.[key]).enum;
  const text = entries.find(isText);
  if (!text) return;
  await change(list, (record) => filter.enter({ [text[0]]: '' }, list.call, record)).catch(
    () => undefined,
  );
  await enter(list, filter, Object.fromEntries(entries));
}

/** Whether a call has seen these rows come for what the controls hold now. */
export function areSearched(list: OpenList): boolean {
  const { searched } = list.memory;
  return searched !== undefined && searched === searchState(list);
}

export function noteSearched(list: OpenList): void {
  list.memory.searched = searchState(list);
}

function searchState(list: OpenList): string {
  return JSON.stringify([list.window().mark, filterValues(list)]);
}
