import { READ, unreadLists } from './find-lists';
import type { PlacedGap } from './gap';
import { pagersOf, rowActions, rowButtons } from './list-parts';
import { titleOf, toolAttributes } from './names';
import type { Scan } from './scan';
import { servedListGaps } from './served-lists';

export function listGaps(scan: Scan): PlacedGap[] {
  const read = [...scan.open(READ)].filter((each) => each.dataset['contentTool'] === 'list');
  return [...read, ...unreadLists(scan)].flatMap((list) => {
    const tools = read.includes(list) ? scan.toolsAt(list) : [];
    return tools.length ? servedListGaps(list, tools, scan) : unread(list, scan);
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
