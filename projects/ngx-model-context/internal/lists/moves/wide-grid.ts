import { scroll } from 'ngx-model-context/internal/act';
import { widthOf } from 'ngx-model-context/internal/see';
import type { OpenList } from '../calls/open-list';
import { viewportsOf } from '../extent/viewports';
import type { Row } from '../rows/row';
import { type Fact, factsOf } from '../rows/row-content';

/** Whether a wide grid has not rendered all of a row's cells. */
export function lacksColumns(row: Row | undefined): boolean {
  const count = row?.elements[0].closest('[aria-colcount]')?.getAttribute('aria-colcount');
  if (!count || !row!.cells || row!.kind === 'aside') return false;
  const cells = row!.cells();
  return (
    Math.min(
      widthOf(cells),
      cells.reduce((sum, { span }) => sum + span, 0),
    ) < Number(count)
  );
}

/** Scrolls a wide grid sideways and back, and gives all the cells of its rows by their place in the list. */
export async function readSideways(
  list: OpenList,
  first: Row,
): Promise<Map<number, Fact[]> | undefined> {
  const viewport = first.cells!()
    .flatMap(({ cell }) => viewportsOf(cell, 'Width')[0] ?? [])
    .at(-1);
  if (!viewport || !list.setting.element.contains(viewport)) return undefined;
  const { scrollLeft, scrollWidth, clientWidth } = viewport;
  const { announcement } = list.clock.deadlines;
  const offersButtons = Boolean(list.setting.inputs.toolRowActions!());
  const found = new Map<number, Map<number, Fact>>();
  const drawn = (): string => list.setting.element.textContent;
  const moveTo = async (left: number): Promise<void> => {
    const before = drawn();
    scroll(viewport, 'scrollLeft', left);
    await list.until(() => drawn() !== before, announcement);
    // Its cells may be drawn over several frames.
    let last: string;
    await list.until(() => last === (last = drawn()), announcement);
  };
  for (let left = 0; left < scrollWidth; left += clientWidth * 0.8) {
    if (left !== viewport.scrollLeft) await moveTo(left);
    const { possible, columns } = list.window().look;
    for (const row of possible) {
      const facts = found.get(row.index!) ?? new Map<number, Fact>();
      found.set(row.index!, facts);
      for (const fact of factsOf(row, columns, offersButtons)) facts.set(fact.place, fact);
    }
    if (left + clientWidth >= scrollWidth) break;
  }
  await moveTo(scrollLeft);
  return new Map(
    [...found].map(([index, facts]) => [
      index,
      [...facts.values()].sort((a, b) => a.place - b.place),
    ]),
  );
}
