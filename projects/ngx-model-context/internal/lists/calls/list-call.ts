import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { isPlainObject, omit } from 'ngx-model-context/internal/util';
import { Mover } from '../moves/mover';
import { areSearched, filterValues, noteSearched, search } from '../moves/search';
import { type Sort, sortList } from '../moves/sort';
import type { ServedList } from '../served-list';
import { OpenList } from './open-list';
import { type Query, Reading } from './read-rows';
import { awaitContent, MAX_CHARACTERS } from './ready';

/** Room for the answer's other members. */
const ENVELOPE = 100;
const GONE =
  'The list has left the page, as some do when nothing matches. Ask the user to change the search.';

interface Input extends Query {
  readonly sort?: Sort;
  readonly filter?: Record<string, unknown>;
}

export async function prepareList(
  served: ServedList,
  sent: unknown,
  call: HandlerCall,
): Promise<PreparedCall> {
  // A filter's controls judge its values, as in a form.
  const { filter } = Object(sent) as Input;
  const input = (await call.check(
    isPlainObject(filter) ? omit(sent as Input, 'filter') : sent,
  )) as Input;
  const whole = isPlainObject(filter) ? { ...input, filter } : input;
  const offered = served.schema()!.properties!;
  for (const key of ['sort', 'filter'] as const) {
    if (whole[key] && !offered[key]) {
      throw call.failure('invalid_input', 'Nothing was read.', {
        issues: [{ path: key, message: 'is not offered for this list: leave it out, or use find' }],
      });
    }
  }
  return { input: whole, run: (input, call) => run(new OpenList(served, call), input as Input) };
}

async function run(list: OpenList, input: Input): Promise<unknown> {
  const { from, find, sort, filter } = input;
  await awaitContent(list.setting, list.call);
  if (from || find?.trim() || sort || filter) return list.alone(() => changeAndRead(list, input));
  list.requireUnchanging();
  list.call.emit('toolactivated');
  await awaitRows(list);
  return read(list, input, {});
}

async function changeAndRead(list: OpenList, input: Input): Promise<unknown> {
  const { call, memory } = list;
  const { sort, filter } = input;
  const wasSearched = areSearched(list);
  const changes = filter ? await search(list, filter) : {};
  call.emit('toolactivated');
  if (sort && !list.isGone) await sortList(list, sort);
  if (list.isGone) return { ok: true, rows: [], partial: true, message: GONE, ...changes };
  if (sort || filter) await awaitContent(list.setting, call);
  // Behind a pager, a page that failed is tried again. A search or a sort must be sent again.
  const { mark, isBehind } = list.window();
  if (memory.failed?.mark === mark && !isBehind) throw oldFailure(list);
  if (!isBehind) await awaitRows(list);
  const from = input.from ?? (sort || filter ? 1 : undefined);
  const answer = await read(list, { ...input, from }, changes);
  if (filter || wasSearched) noteSearched(list);
  return answer;
}

/** Waits for rows that the user's own turn or the page's opening has asked for. */
async function awaitRows(list: OpenList): Promise<void> {
  const { call, clock, memory } = list;
  const window = list.window();
  const isPending = ({ isBehind, isLoading, counted } = list.window()): boolean =>
    Boolean(isBehind || (isLoading && !counted.length));
  if (!isPending(window)) return list.accept(window);
  if (memory.failed?.mark === window.mark) throw oldFailure(list);
  if (await list.until((now) => !isPending(now), clock.deadlines.control))
    return list.accept(list.window());
  const advice = window.isBehind ? 'Send from to ask for them again.' : 'Call again in a moment.';
  throw call.failure('busy', `The list's rows have not come. ${advice}`);
}

function oldFailure({ call, memory }: OpenList): unknown {
  const { code, message, status } = memory.failed!.failure;
  return call.failure(
    code,
    `${message} The rows shown are older. Send that input again to try anew.`,
    { status: status as number },
  );
}

async function read(list: OpenList, query: Query, changes: object): Promise<object> {
  const { call, memory } = list;
  const mover = new Mover(list);
  const filter = list.hide(filterValues(list));
  const room = (call.room ?? MAX_CHARACTERS) - ENVELOPE - JSON.stringify([filter, changes]).length;
  const answer = await new Reading(list, mover, query, room)
    .answer()
    .finally(() => mover.scrollBack());
  const failed =
    memory.failed && memory.failed.mark === list.window().mark
      ? memory.failed.failure.status
      : undefined;
  const loadFailed = failed ?? call.pageLoad().failedStatus;
  // An empty list whose data did not come says nothing of how many records there are.
  const told =
    loadFailed !== undefined && Object(answer).total === 0
      ? omit(answer as { total?: number }, 'total')
      : answer;
  return {
    ...told,
    ...(filter && { filter }),
    ...changes,
    ...(loadFailed !== undefined && { loadFailed }),
  };
}
