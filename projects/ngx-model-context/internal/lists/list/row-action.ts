import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { press, questionOn, useMenu } from 'ngx-model-context/internal/act';
import { pressAction } from 'ngx-model-context/internal/outcome';
import { Matcher } from 'ngx-model-context/internal/spellings';
import type { Row } from '../read/row';
import { awaitContent } from '../ready';
import { type ListView, viewOf } from './list-view';
import { buttonsIn, itemsOf, ROW_MENU, type RowButton, toolsIn } from './row-buttons';
import type { ServedList } from './served-list';

const MAX_LISTED = 20;

interface Input {
  readonly item: string;
  readonly action: string;
}

interface Target extends RowButton {
  readonly item: string;
  /** Set if the button opens a menu: the entry that is wanted, or `''` for the list of them. */
  readonly entry?: string;
}

/** Prepares a press of one of a row's own buttons. */
export async function prepareRowAction(
  { setting }: ServedList,
  sent: unknown,
  call: HandlerCall,
): Promise<PreparedCall> {
  const input = await call.check(sent);
  await awaitContent(setting, call);
  const view = viewOf(setting);
  let target = find(input as Input, view, call);
  const toolName = setting.inputs.toolRowActions!()!;
  const questionFor = (label: string): string | undefined => {
    const labels = setting.inputs.toolRowConfirm!();
    const isAsked =
      labels === '' ||
      new Matcher(labels?.split(',') ?? [], (each) => [each]).find(label).length > 0;
    return isAsked ? `Press "${label}" for "${target.item}"?` : undefined;
  };
  const isSame = (): boolean => {
    call.render();
    return rowsWithItems(view).some(
      ([row, item]) =>
        item === target.item && row.elements.some((each) => each.contains(target.element)),
    );
  };
  return {
    input,
    isSameTarget: isSame,
    question(input) {
      // An interceptor may have changed the input.
      const { element, label, entry } = (target = find(input as Input, view, call));
      return entry === undefined ? (questionOn(element, label) ?? questionFor(label)) : undefined;
    },
    async run(input, call) {
      await awaitContent(setting, call);
      const { element, entry } = find(input as Input, view, call);
      if (element !== target.element)
        return call.failure('cancelled', 'The list has changed. Nothing was pressed.');
      if (entry !== undefined)
        return useMenu(call, {
          trigger: element,
          action: entry,
          questionFor: ({ label }) => questionFor(label),
          isSame,
          answer: (press) => pressAction(call, { toolName, element, press }),
        });
      return pressAction(call, { toolName, element, press: () => press(element) });
    },
  };
}

function rowsWithItems(view: ListView): [Row, string | undefined][] {
  const rows = view.window().rows.filter(({ isAside }) => !isAside);
  return itemsOf(rows, view).map((item, index) => [rows[index], toolsIn(rows[index]).item ?? item]);
}

function find({ item, action }: Input, view: ListView, call: HandlerCall): Target {
  const refuse = (path: string, problem: string, names: readonly unknown[]): unknown => {
    const listed =
      names
        .slice(0, MAX_LISTED)
        .map((name) => JSON.stringify(name))
        .join(', ') || 'none';
    return call.failure('invalid_input', 'Nothing was pressed.', {
      issues: [{ path, message: `${problem}: ${listed}` }],
    });
  };
  const rows = rowsWithItems(view);
  const found = new Matcher(rows, ([, name]) => [name]).find(item);
  if (found.length > 1)
    throw refuse(
      'item',
      'fits several rows, so ask the user to press the right one',
      found.map(([, name]) => name),
    );
  if (!found.length)
    throw refuse(
      'item',
      'is not on the page now. Read the list from its row on, or send one of',
      rows.map(([, name]) => name),
    );

  const [[row, name]] = found;
  const buttons = buttonsIn(row);
  const [button, other] = new Matcher(buttons, ({ label }) => [label]).find(action);
  if (button && !other)
    return { ...button, item: name!, entry: button.element.matches(ROW_MENU) ? '' : undefined };
  const menus = buttons.filter(({ element }) => element.matches(ROW_MENU));
  if (!button && menus.length === 1) return { ...menus[0], item: name!, entry: action };
  throw refuse(
    'action',
    other ? 'fits several buttons' : 'is no button that can be pressed. The row has',
    buttons.map(({ label }) => label),
  );
}
