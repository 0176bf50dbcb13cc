import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { allowPress, useMenu } from 'ngx-model-context/internal/act';
import { pressAction } from 'ngx-model-context/internal/outcome';
import { isInReach, withAncestors } from 'ngx-model-context/internal/see';
import { Matcher } from 'ngx-model-context/internal/spellings';
import { type Found, goToRecord, itemMeant, refusal, rowOf } from '../items/find-record';
import { type Item, itemsOf, sightingOf } from '../items/items';
import { Mover } from '../moves/mover';
import { allNamesOf, canBePressed, type RowButton } from '../rows/row-buttons';
import type { Fact } from '../rows/row-content';
import type { ServedList } from '../served-list';
import { OpenList } from './open-list';
import { awaitContent } from './ready';
import { namesOfEntry, RowConsent } from './row-consent';
import { RowReader } from './row-reader';

interface Input {
  readonly item: string;
  readonly action?: string;
}

interface Target extends Omit<RowButton, 'label'> {
  /** The row itself has none. */
  readonly label?: string;
  /** For a button that opens a menu: the entry that is wanted. With none, they are listed. */
  readonly entry?: string;
}

/** Prepares a press of a row, or of one of its own buttons. */
export async function prepareRowAction(
  served: ServedList,
  sent: unknown,
  call: HandlerCall,
): Promise<PreparedCall> {
  return {
    input: await call.check(sent),
    run: (input, call) => run(new OpenList(served, call), input as Input),
  };
}

async function run(list: OpenList, input: Input): Promise<unknown> {
  const { call } = list;
  await awaitContent(list.setting, call);
  const item = itemMeant(list, input.item, 'item');
  const mover = new Mover(list);
  const found = await list.alone(() =>
    goToRecord(list, mover, item, 'item').finally(() => mover.scrollBack()),
  );
  item.seen = { ...sightingOf(found.reader, found.index), nameKey: item.seen.nameKey };
  const { element, label, names, opensMenu, entry } = targetIn(found, input.action);
  const toolName = list.setting.inputs.toolRowActions!()!;
  const before = found.reader.facts(found.row);
  const consent = new RowConsent(found.reader);
  const isSame = (): boolean => {
    call.render();
    const now = list.isGone ? undefined : rowOf(item, new RowReader(list, list.window()));
    const around = withAncestors(element);
    return (
      Boolean(now?.row.elements.some((each) => around.includes(each))) &&
      (!label || allNamesOf(element)[0] === names[0])
    );
  };
  const answer = async (press: () => void): Promise<unknown> => {
    const result = await pressAction(call, { toolName, element, press });
    const changed = Object(result).ok === true && changesIn(list, item, before);
    return changed ? { ...(result as object), changed } : result;
  };

  if (!opensMenu) {
    const question = consent.question(item, found.row, element, label, names);
    return answer(await allowPress(call, element, { question, label, isSame }));
  }
  return useMenu(call, {
    trigger: element,
    action: entry,
    isSame,
    answer,
    seen: (entries) => consent.learn([found.row], entries),
    questionFor: (each) =>
      consent.question(item, found.row, each.element, each.label, [
        ...namesOfEntry(each),
        ...names,
      ]),
  });
}

function targetIn({ reader, row }: Found, action: string | undefined): Target {
  const buttons = reader.buttons(row);
  const labels = buttons.map(({ label }) => label);
  const { whole } = reader.parts(row);
  if (!action?.trim()) {
    if (whole && canBePressed(whole)) return { element: whole, names: [], opensMenu: false };
    throw refusal(
      reader.list,
      'action',
      'is needed, since the row itself takes no press. It has',
      labels,
    );
  }
  const byLabel = new Matcher(buttons, ({ label }) => [label]).find(action);
  const [button, other] = byLabel.length
    ? byLabel
    : new Matcher(buttons, ({ names }) => reader.list.hide(names)).find(action);
  if (button && !other) return button;
  const menus = buttons.filter(({ opensMenu }) => opensMenu);
  const named = menus.find(({ label }) => action.startsWith(`${label} / `));
  if (named) return { ...named, entry: action.slice(named.label.length + 3) };
  if (!button && menus.length === 1) return { ...menus[0], entry: action };
  throw refusal(
    reader.list,
    'action',
    other ? 'fits several buttons. The row has' : 'is no button that can be pressed. The row has',
    labels,
  );
}

/** What the record's row says anew, which spares the agent a read. The item goes on meaning that record. */
function changesIn(list: OpenList, item: Item, before: readonly Fact[]): object | undefined {
  if (!isInReach(list.setting.element)) return undefined;
  list.noteSecrets();
  const now = rowOf(item, new RowReader(list, list.window()));
  if (!now) return undefined;
  itemsOf(list).itemFor(now.reader, now.index);
  const facts = now.reader.facts(now.row);
  const changed = facts.filter(
    ({ key, value }) => !before.some((old) => old.key === key && old.value === value),
  );
  if (!changed.length) return undefined;
  return now.row.cells
    ? Object.fromEntries(changed.map(({ key, value }) => [key, value]))
    : { text: facts.map(({ value }) => value).join('\n') };
}
