import type { ToolInfo } from 'ngx-model-context';
import { shorten } from 'ngx-model-context/internal/advice';
import { KIT_PAGER, OWN_PAGER } from 'ngx-model-context/internal/kits/lists';
import { BUTTON, visibleText, withAncestors } from 'ngx-model-context/internal/see';
import { buttonName, isButtonTool } from './buttons';
import { openControls } from './controls';
import { READ, unreadLists } from './find-lists';
import type { PlacedGap } from './gap';
import { titleOf, toolAttributes } from './names';
import type { Scan } from './scan';

const HEADER = 'thead th, [role=columnheader]';
const ROW = 'tr, [role=row]';
/** How far up from a list its tool looks for a pager. */
const PAGER_LEVELS = 5;

export function listGaps(scan: Scan): PlacedGap[] {
  const read = [...scan.open(READ)].filter((each) => each.dataset['contentTool'] === 'list');
  return [...read, ...unreadLists(scan)].flatMap((list) => {
    const [tool, actionTool] = read.includes(list) ? scan.toolsAt(list) : [];
    return tool ? inReadList(list, tool, Boolean(actionTool), scan) : unread(list, scan);
  });
}

function unread(list: HTMLElement, scan: Scan): PlacedGap {
  const name = titleOf(list) || `<${list.localName}>`;
  const title = titleOf(list) || 'Records';
  const toolName = scan.newName('list', title);
  const attributes = [
    list.localName === 'table' ? [] : 'toolList',
    toolAttributes(toolName, 'list', title),
    rowButtons(list, scan).length ? rowActions(title, scan) : [],
  ];
  scan.listNames.push(toolName);
  scan.account([list, ...pagersOf(list, scan)]);

  const gap = { kind: 'list', name, elements: [list] } as const;
  const toImport = 'Import ListTool from ngx-model-context/content.';
  return list.hasAttribute('toolname')
    ? {
        ...gap,
        reason: 'It has toolname, but no directive.',
        fix: toImport,
        add: attributes.slice(0, 1).flat().join(''),
      }
    : {
        ...gap,
        reason: 'No tool reads it.',
        fix: `Add this to it. ${toImport}`,
        add: attributes.flat().join(' '),
      };
}

function inReadList(
  list: HTMLElement,
  tool: ToolInfo,
  hasRowActions: boolean,
  scan: Scan,
): PlacedGap[] {
  const { name } = tool;
  scan.listNames.unshift(name);
  scan.account(sortingHeaders(list, tool, scan));
  const marked = [...scan.open('[toolpager]')].filter(
    (each) => each.getAttribute('toolpager') === name,
  );
  const all = marked.length ? marked : pagersOf(list, scan);
  const pagers = all.filter((each) => !each.matches(KIT_PAGER) && !each.querySelector(KIT_PAGER));
  scan.account(all);
  const controls = openControls(scan, list).filter((each) => isInRow(each, list));
  scan.account(controls);
  const buttons = rowButtons(list, scan);
  scan.account(buttons);

  const gaps: PlacedGap[] = [
    {
      kind: 'list',
      name: `The other pages of ${name}`,
      reason: 'Its tool cannot turn this pager, and answers that the rows are partial.',
      fix: "Use a kit's paginator, or give the pager's buttons tools of their own.",
      add: '',
      elements: pagers,
    },
    {
      kind: 'field',
      name: `The controls in the rows of ${name}`,
      reason: 'They are in no form tool.',
      fix: 'Put the rows in a form, or write a tool for what they do.',
      add: '',
      elements: controls,
    },
    {
      kind: 'button',
      name: shorten([...new Set(buttons.map(buttonName))].join(', ')),
      reason: `They are in the rows of ${name}, which offers no buttons.`,
      fix: 'Add this to the list.',
      add: rowActions(name.replace(/^list_/, ''), scan),
      elements: hasRowActions ? [] : buttons,
    },
  ];
  return gaps.filter(({ elements }) => elements.length);
}

/** With no value, `toolRowConfirm` asks the user before any press that might change something. */
function rowActions(subject: string, scan: Scan): string {
  return `toolRowActions="${scan.newName('act on', subject)}" toolRowConfirm`;
}

/** Those that the tool's own schema offers. */
function sortingHeaders(list: HTMLElement, { inputSchema }: ToolInfo, scan: Scan): Element[] {
  const { properties } = inputSchema as {
    properties?: { sort?: { properties: { column: { enum: string[] } } } };
  };
  const columns = properties?.sort?.properties.column.enum ?? [];
  return [...scan.open(HEADER, list)].filter((header) =>
    columns.some((column) => visibleText(header).startsWith(column)),
  );
}

function rowButtons(list: HTMLElement, scan: Scan): HTMLElement[] {
  return [...scan.open(BUTTON, list)].filter(
    (button) => isInRow(button, list) && !isButtonTool(button, scan),
  );
}

/** A grid that is a component may have a toolbar too. */
function isInRow(element: Element, list: Element): boolean {
  const isInTable = list.contains(element.closest(ROW)) && !element.closest(`${HEADER}, thead`);
  return isInTable || !list.querySelector(ROW);
}

function pagersOf(list: HTMLElement, scan: Scan): HTMLElement[] {
  const selector = `${KIT_PAGER}, ${OWN_PAGER}`;
  const around = withAncestors(list).slice(0, PAGER_LEVELS);
  const found =
    around.map((holder) => [...scan.open(selector, holder)]).find(({ length }) => length) ?? [];
  return found.filter(
    (each) =>
      !each.contains(list) && !found.some((other) => other !== each && other.contains(each)),
  );
}
