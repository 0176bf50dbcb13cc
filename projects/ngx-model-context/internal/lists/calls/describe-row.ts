import { itemsOf } from '../items/items';
import type { Row } from '../rows/row';
import { canBePressed, toolsIn, urlOf } from '../rows/row-buttons';
import type { Fact } from '../rows/row-content';
import { isSelected } from '../rows/selection-box';
import type { RowReader } from './row-reader';

export type RowJson = Record<string, unknown>;

/** A row as an agent gets it. `index` is its place among the window's counted rows, if it is one. */
export function describeRow(
  reader: RowReader,
  row: Row,
  facts: readonly Fact[],
  index: number | undefined,
  wanted: ReadonlySet<string> | undefined,
): RowJson {
  const text = (): string => facts.map(({ value }) => value).join('\n');
  if (row.kind === 'aside') return { text: text() };
  const cells = facts
    .filter(({ key }) => wanted?.has(key) ?? true)
    .map(({ key, value }) => [key, value]);
  const json: RowJson = row.cells ? { cells: Object.fromEntries(cells) } : { text: text() };

  const parts = reader.parts(row);
  const { actions, item: declared } = toolsIn(parts);
  const buttons = reader.buttons(row).map(({ label }) => label);
  const box = reader.selectionBox(row);
  const isPressable = reader.offersButtons && parts.whole && canBePressed(parts.whole);
  const isKept = index !== undefined && (buttons.length > 0 || isPressable || box);
  const item = isKept
    ? itemsOf(reader.list).itemFor(reader, index).item
    : actions.length
      ? declared
      : undefined;
  const more = wanted
    ? { item }
    : {
        level: row.level,
        expanded: row.isExpanded,
        selected: isSelected(row, box) || undefined,
        url: urlOf(row, parts),
        item,
        actions: actions.length ? actions : undefined,
        buttons: buttons.length ? buttons : undefined,
      };
  for (const [key, value] of Object.entries(more))
    if (value !== undefined) json[key] = reader.list.hide(value);
  return json;
}

/** For one row that is longer than a whole answer. Its item stays whole. */
export function shortened(row: RowJson, room: number): RowJson {
  const cut = (most: number): string =>
    JSON.stringify(row, (key, value) =>
      typeof value === 'string' && value.length > most && key !== 'item'
        ? `${value.slice(0, most)}…`
        : value,
    );
  let most = room;
  while (most > 1 && cut(most).length > room) most = Math.floor(most * 0.8);
  return JSON.parse(cut(most));
}
