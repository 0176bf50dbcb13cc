import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { allowPress } from 'ngx-model-context/internal/act';
import { change } from '../moves/change';
import type { Window } from '../extent/window';
import { goToRecord, itemMeant, rowOf } from '../items/find-record';
import { type Item, itemsOf } from '../items/items';
import { Mover } from '../moves/mover';
import { rawText, type Row } from '../rows/row';
import { canBePressed } from '../rows/row-buttons';
import { isSelected } from '../rows/selection-box';
import type { ServedList } from '../served-list';
import { MOST, OpenList } from './open-list';
import { awaitContent } from './ready';
import { RowReader } from './row-reader';

const UNCHECKED =
  'Not every page of the list was looked at, so rows that the user selected there may still be selected.';

/** Prepares a call that makes some rows the selection, and no others. */
export async function prepareRowSelect(
  served: ServedList,
  sent: unknown,
  call: HandlerCall,
): Promise<PreparedCall> {
  return {
    input: await call.check(sent),
    async run(input, call) {
      const list = new OpenList(served, call);
      await awaitContent(list.setting, call);
      const items = (input as { items: string[] }).items.map((item, index) =>
        itemMeant(list, item, `items.${index}`),
      );
      return list.alone(() => new Selection(list, [...new Set(items)]).make());
    },
  };
}

/** A row whose box is not as the call wants it. */
interface WrongRow {
  readonly row: Row;
  readonly box: HTMLElement;
  readonly reader: RowReader;
}

class Selection {
  private readonly mover: Mover;

  constructor(
    private readonly list: OpenList,
    private readonly items: readonly Item[],
  ) {
    this.mover = new Mover(list);
  }

  async make(): Promise<object> {
    const { list, mover, items } = this;
    const start = list.window();
    // Each is found first, so that a bad item leaves the selection as it was.
    for (const [index, item] of items.entries()) {
      const { reader, row, index: at } = await goToRecord(list, mover, item, `items.${index}`);
      const box = reader.selectionBox(row);
      if (!box || !(isSelected(row, box) || canBePressed(box)))
        throw list.call.failure(
          'not_writable',
          `The user could not select "${item.item}" either. Nothing was pressed.`,
        );
      itemsOf(list).itemFor(reader, at);
    }
    list.call.emit('toolactivated');

    // An app may keep a selection on the pages that are not shown, and a bulk action would take that too.
    let isWhole: boolean;
    if (start.isReversible) {
      if ((start.total ?? Infinity) > MOST.rows) await this.setAll(await mover.show(start.offset));
      const last = await mover.walk(0, async (window) => {
        await this.setAll(window);
        return (start.total ?? window.end) <= MOST.rows && !list.isOverdue;
      });
      isWhole = !last.onward;
    } else {
      isWhole = !start.offset && start.isPlaced && !(start.more && start.mayLoseRows);
      await this.setAll(list.window());
    }
    for (const item of items) await this.setAll((await this.visit(item)).reader.window);
    for (const item of items) {
      const { reader, row } = await this.visit(item);
      if (!isSelected(row, reader.selectionBox(row))) throw this.notKept(item);
    }
    if (!items.length) await this.setAll(await mover.show(start.offset));
    mover.scrollBack();
    const selected = items.map(({ item }) => item);
    return { ok: true, selected, ...(!isWhole && { partial: true, message: UNCHECKED }) };
  }

  private visit(item: Item): ReturnType<typeof goToRecord> {
    return goToRecord(this.list, this.mover, item, 'items');
  }

  /** Ticks the wanted rows that are on the page, and unticks the others. */
  private async setAll(window: Window): Promise<void> {
    for (let wrong = this.wrongRows(window); wrong.length;) {
      const count = wrong.length;
      await change(this.list, () => this.pressAll(wrong));
      wrong = this.wrongRows(this.list.window());
      if (wrong.length >= count) throw this.stuck(wrong[0].reader, wrong[0].row);
    }
  }

  /** It stops where a press has changed the rows that are still to come. */
  private async pressAll(wrong: readonly WrongRow[]): Promise<void> {
    const { call } = this.list;
    const stateOf = ({ row, box, reader }: WrongRow): unknown[] => [
      box.isConnected,
      isSelected(row, box),
      rawText(row),
      reader.window.look.dataOf(row),
    ];
    const states = wrong.map(stateOf);
    for (const [index, each] of wrong.entries()) {
      const isSame = (): boolean => stateOf(each).every((fact, at) => fact === states[index][at]);
      if (!isSame() || !canBePressed(each.box)) return;
      await call.enter(await allowPress(call, each.box, { isSame }));
      call.render();
    }
  }

  /** Those to untick come first, since a list may allow only so many. */
  private wrongRows(window: Window): WrongRow[] {
    const reader = new RowReader(this.list, window);
    const wanted = new Set(this.items.map((item) => rowOf(item, reader)?.row));
    // A radio goes off as another goes on.
    const goesOff = (box: HTMLElement): boolean =>
      box.matches('[type=radio]:checked') && this.items.length > 0;
    const wrong = window.look.possible.flatMap((row) => {
      const box = reader.selectionBox(row);
      return box && isSelected(row, box) !== wanted.has(row) && !goesOff(box)
        ? { row, box, reader }
        : [];
    });
    return wrong.sort((a, b) => Number(wanted.has(a.row)) - Number(wanted.has(b.row)));
  }

  private stuck(reader: RowReader, row: Row): unknown {
    const index = reader.window.counted.indexOf(row);
    const name = index < 0 ? 'a row' : `"${itemsOf(this.list).itemFor(reader, index).item}"`;
    const message = `The box of ${name} did not follow, so the selection is not as you asked. Read the list before any bulk action.`;
    return this.list.call.failure('not_writable', message);
  }

  private notKept({ item }: Item): unknown {
    const message = `The list did not keep "${item}" selected. Select the rows of one page at a time.`;
    return this.list.call.failure('not_writable', message);
  }
}
