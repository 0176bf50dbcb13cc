import { allowPress } from 'ngx-model-context/internal/act';
import { kitDirectionOf, kitSorterIn } from 'ngx-model-context/internal/kits/lists';
import { pressTargetOf } from 'ngx-model-context/internal/see';
import { BOX, pressablesIn, takesClicks } from 'ngx-model-context/internal/see/reading';
import type { OpenList } from '../calls/open-list';
import { change } from './change';
import { elementsOf } from '../extent/window';
import { sorterOf } from '../sortable';

/** A header goes through its two directions and back to none. */
const MAX_PRESSES = 3;

export interface Sort {
  readonly column: string;
  readonly direction: string;
}

/** Presses a header until it shows the direction. */
export async function sortList(list: OpenList, { column, direction }: Sort): Promise<void> {
  const { call, clock, memory } = list;
  const header = (): HTMLElement | undefined => {
    const cell = list.window().look.columns?.named.find(({ key }) => key === column)?.header;
    return cell && sorterOf(cell);
  };
  const isSorted = (): boolean => directionOf(header()) === direction;
  // After a failure the header shows an order that the rows do not have.
  let mustPress = memory.failed?.mark === list.window().mark;
  for (let presses = 0; mustPress || !isSorted(); presses++) {
    const cell = header();
    if (!cell?.isConnected || presses === MAX_PRESSES) {
      const message = `The list does not show that it sorts ${direction} by that column. Its order may have changed.`;
      throw call.failure('not_writable', message);
    }
    const window = list.window();
    const press = await allowPress(call, targetIn(cell), {
      destroys: () => elementsOf(window),
    });
    memory.noteReordering();
    // Rows that were in that order already do not change, so the wait for them is short.
    await change(list, () => call.enter(press), {
      isThere: (now) => now.mark !== window.mark || now.counted.length < 2,
      ms: clock.deadlines.reveal,
    });
    mustPress = false;
  }
}

/** The listener may be on the header, on its words or on an arrow beside them. A filter's button is none of these. */
function targetIn(header: HTMLElement): HTMLElement {
  const ofKit = kitSorterIn(header);
  if (ofKit) return ofKit;
  const inner = pressablesIn(header).filter((each) => !each.matches(`${BOX}, [aria-haspopup]`));
  const onWords = inner.findLast(
    (each) =>
      /\p{L}/u.test(each.textContent) &&
      header.textContent.trim().startsWith(each.textContent.trim()),
  );
  if (onWords) return onWords;
  return inner.length === 1 && !takesClicks(header) ? inner[0] : pressTargetOf(header);
}

function directionOf(header: Element | undefined): string | undefined {
  if (!header) return undefined;
  const byClass = /(?:^|[\s-])(asc|des)(?:c|c?ending)?(?:\s|$)/.exec(header.className)?.[1];
  return (
    header.getAttribute('aria-sort') ??
    kitDirectionOf(header) ??
    (byClass && (byClass === 'asc' ? 'ascending' : 'descending'))
  );
}
