import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import type { Filter } from 'ngx-model-context/internal/forms';
import { isPlainObject, omit } from 'ngx-model-context/internal/util';
import { awaitContent } from '../ready';
import { viewOf } from './list-view';
import { Mover, type Sort } from './mover';
import { readRows } from './read-rows';
import type { ServedList } from './served-list';

interface Input {
  readonly from?: number;
  readonly sort?: Sort;
  readonly filter?: Record<string, unknown>;
}

/** The lists that a call is changing. Two at once would read each other's rows. */
const changing = new WeakSet<ServedList>();

export async function prepareList(
  list: ServedList,
  sent: unknown,
  call: HandlerCall,
): Promise<PreparedCall> {
  // A filter's controls judge its values, as in a form.
  const { filter } = Object(sent) as Input;
  const input = (await call.check(
    isPlainObject(filter) ? omit(sent as Input, 'filter') : sent,
  )) as Input;
  const whole = isPlainObject(filter) ? { ...input, filter } : input;
  const offered = list.schema()!.properties!;
  for (const key of ['sort', 'filter'] as const) {
    if (whole[key] && !offered[key]) {
      throw call.failure('invalid_input', 'Nothing was read.', {
        issues: [{ path: key, message: 'is not offered for this list: leave it out' }],
      });
    }
  }
  return { input: whole, run: (input, call) => run(list, input as Input, call) };
}

async function run(
  list: ServedList,
  { from, sort, filter }: Input,
  call: HandlerCall,
): Promise<unknown> {
  const view = viewOf(list.setting);
  const mover = new Mover(view, call);
  await awaitContent(list.setting, call);
  if (changing.has(list))
    throw call.failure(
      'busy',
      'Another call is changing this list. Try again when that has ended.',
    );
  if (from || sort || filter) changing.add(list);
  try {
    await view.prepare();
    const changes = filter && (await search(list, filter, mover, call));
    call.emit('toolactivated');
    if (sort) await mover.sort(sort);
    const remarks =
      from || sort || filter
        ? await awaitContent(list.setting, call)
        : { loadFailed: call.pageLoad().failedStatus };
    const answer = await readRows(view, from, call);
    const loadFailed = mover.failedStatus();
    if (loadFailed !== undefined && (from || sort || filter)) throw mover.failure(loadFailed);
    return { ...answer, ...changes, ...remarks, ...(loadFailed !== undefined && { loadFailed }) };
  } finally {
    changing.delete(list);
  }
}

/** Each value goes to the part of the page that has its control. */
async function search(
  list: ServedList,
  values: Record<string, unknown>,
  mover: Mover,
  call: HandlerCall,
): Promise<object> {
  const filters = [...list.filters.values()].filter((each) => each !== undefined);
  const owner = (key: string): Filter =>
    filters.find((each) => Object.hasOwn(each.fields() ?? {}, key)) ?? filters[0];
  const entries = Object.entries(values);
  const changedByApp = {};
  for (const filter of filters) {
    const own = entries.filter(([key]) => owner(key) === filter);
    if (!own.length) continue;
    const before = mover.signature();
    let [hasChanged, wasAnswered] = [false, false];
    await mover.change(async (seen) => {
      const entered = await filter.enter(Object.fromEntries(own), call, seen);
      Object.assign(changedByApp, entered.changedByApp);
      await seen.settled();
      [hasChanged, wasAnswered] = [entered.hasChanged, entered.wasSubmitted || seen.hasBegun];
    });
    // Some search boxes wait for Enter.
    if (hasChanged && !wasAnswered && mover.signature() === before)
      await mover.change(() => filter.pressEnter(call));
  }
  return Object.keys(changedByApp).length ? { changedByApp } : {};
}
