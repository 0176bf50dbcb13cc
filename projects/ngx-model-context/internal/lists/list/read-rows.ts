import type { HandlerCall } from 'ngx-model-context/internal';
import { redact, secretsOnPage } from 'ngx-model-context/internal/see/reading';
import type { Row } from '../read/row';
import { contentOf } from '../read/rows';
import { isSeenWithin } from '../read/seen';
import { MAX_CHARACTERS } from '../ready';
import type { ListView, Window } from './list-view';
import { Mover } from './mover';
import { buttonsIn, itemsOf, toolsIn } from './row-buttons';

const MAX_ROWS = 50;
/** Room for the answer's other members. */
const ENVELOPE = 150;

type Json = Record<string, unknown>;

/** Reads from a row on, counted from 1. With no `from` it reads what is on the page, and moves nothing. */
export async function readRows(
  view: ListView,
  from: number | undefined,
  call: HandlerCall,
): Promise<Json> {
  const mover = from === undefined ? undefined : new Mover(view, call);
  let window = (await mover?.show(from! - 1)) ?? view.window();
  const start = from === undefined ? window.offset : from - 1;
  const secrets = secretsOnPage();
  const rows: Json[] = [];
  let [position, room, isCut, lacksColumns] = [start, MAX_CHARACTERS - ENVELOPE, false, false];

  for (;;) {
    const wanted = rowsFrom(window, position, MAX_ROWS - rows.length);
    const described = describe(wanted, window, view);
    lacksColumns ||= !(await (mover?.addOtherColumns(wanted, described) ??
      !Mover.lacksColumns(wanted[0])));
    for (const [index, json] of described.entries()) {
      const row = redact(json, secrets);
      const size = JSON.stringify(row).length + 1;
      if ((isCut = size > room && rows.length > 0)) break;
      rows.push(size > room ? shortened(row, room) : row);
      room -= size;
      if (!wanted[index].isAside) position++;
    }
    const isOnThisPage =
      position < (window.pager ? (window.pager.page + 1) * window.pager.size : Infinity) &&
      position < (window.total ?? Infinity);
    if (
      !mover ||
      !window.scroller ||
      isCut ||
      !wanted.length ||
      rows.length >= MAX_ROWS ||
      !isOnThisPage
    )
      break;
    window = await mover.show(position);
  }
  // The first rows are those that an action is most likely for.
  if (mover && window.scroller && rows.length) await mover.show(start);

  const { total, isPartial, offset, count, pager } = window;
  const hasMore =
    total === undefined
      ? position < offset + count || (!isPartial && rows.length > 0 && count >= (pager?.size ?? 1))
      : position < total && rows.length > 0;
  return {
    ok: true,
    rows,
    from: start + 1,
    ...(total !== undefined && { total }),
    ...(hasMore && { next: position + 1 }),
    ...((isPartial || lacksColumns) && { partial: true }),
  };
}

/** A heading or a row's details come with the record before them, or with the first. */
function rowsFrom({ rows, offset, count }: Window, position: number, most: number): Row[] {
  const skipped = position - offset;
  if (skipped < 0 || skipped >= count) return [];
  const start =
    count === rows.length || !skipped
      ? skipped
      : rows.indexOf(rows.filter(({ isAside }) => !isAside)[skipped]);
  return rows.slice(start, start + most);
}

function describe(wanted: readonly Row[], { rows }: Window, view: ListView): Json[] {
  const hasActions = Boolean(view.setting.inputs.toolRowActions!());
  const records = hasActions ? rows.filter(({ isAside }) => !isAside) : [];
  const items = new Map(itemsOf(records, view).map((item, index) => [records[index], item]));
  return wanted.map((row) => {
    const content = contentOf(row, view.columns);
    const text = (): string => content.map(([, line]) => line).join('\n');
    if (row.isAside) return { text: text() };
    const json: Json = row.cells ? { cells: Object.fromEntries(content) } : { text: text() };
    if (
      !row.elements.some(
        (each) =>
          each.matches('a, [toolbutton]') ||
          each.querySelector('a, button, input, [role=button], [toolbutton]'),
      )
    )
      return json;

    const { item = items.get(row), actions } = toolsIn(row);
    const buttons = hasActions ? [...new Set(buttonsIn(row).map(({ label }) => label))] : [];
    const url = urlOf(row);
    if (url) json['url'] = url;
    if (item !== undefined && (actions.length || buttons.length)) json['item'] = item;
    if (actions.length) json['actions'] = actions;
    if (buttons.length) json['buttons'] = buttons;
    return json;
  });
}

function urlOf({ elements }: Row): string | undefined {
  const links = elements.flatMap((row) =>
    [row, ...Array.from(row.querySelectorAll('a'))].filter(
      (link) => link.matches('a[href]:not([href=""], [href="#"])') && isSeenWithin(link, row),
    ),
  );
  return (links as HTMLAnchorElement[]).find(({ protocol }) => protocol.startsWith('http'))?.href;
}

/** For one row that is longer than a whole answer. */
function shortened(row: Json, room: number): Json {
  const cut = (most: number): Json =>
    JSON.parse(
      JSON.stringify(row, (_, value) =>
        typeof value === 'string' && value.length > most ? `${value.slice(0, most)}…` : value,
      ),
    );
  let most = room;
  while (most > 1 && JSON.stringify(cut(most)).length > room) most = Math.floor(most * 0.8);
  return cut(most);
}
