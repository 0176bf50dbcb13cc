import type { ToolInfo } from 'ngx-model-context';
import { shorten } from 'ngx-model-context/internal/advice';
import { OPENS_MENU, visibleText } from 'ngx-model-context/internal/see';
import { BOX, pressablesIn, takesClicks } from 'ngx-model-context/internal/see/reading';
import { buttonName } from './buttons';
import { openControls } from './controls';
import { servedForms } from './forms';
import type { PlacedGap } from './gap';
import { HEADER, isInRow, pagersOf, rowActions, rowButtons } from './list-parts';
import type { Scan } from './scan';

/** What a list's tool cannot reach of its list. `tools` are those that its directive lists. */
export function servedListGaps(
  list: HTMLElement,
  [tool, ...others]: readonly ToolInfo[],
  scan: Scan,
): PlacedGap[] {
  const { name } = tool;
  scan.listNames.unshift(name);
  const gaps = [unreachedRows(list, name, scan), unofferedSort(list, tool, scan)];
  const takes = (key: string): boolean => others.some((each) => key in propertiesOf(each));

  if (takes('items')) scan.account(scan.open(BOX, list));
  const controls = openControls(scan, list).filter((each) => isInRow(each, list));
  scan.account(controls);
  const buttons = rowButtons(list, scan);
  scan.account(buttons);
  gaps.push(
    {
      kind: 'field',
      name: `The controls in the rows of ${name}`,
      reason: 'They are in no form tool.',
      fix: 'Put the rows in a form, or write a tool for what they do. Boxes that select rows take toolRowSelect.',
      add: '',
      // A row action presses a box or a switch.
      elements: takes('action')
        ? controls.filter((each) => !each.matches(BOX) && !each.querySelector(BOX))
        : controls,
    },
    {
      kind: 'button',
      name: shorten([...new Set(buttons.map(buttonName))].join(', ')),
      reason: `They are in the rows of ${name}, which offers no buttons.`,
      fix: 'Add this to the list.',
      add: rowActions(name.replace(/^list_/, ''), scan),
      elements: takes('action') ? [] : buttons,
    },
  );
  return gaps.filter(({ elements }) => elements.length);
}

/** Each `toolFilter` that gives its list no field. */
export function filterGaps(scan: Scan): PlacedGap[] {
  const filters = servedForms(scan);
  return [...scan.open('[toolfilter]')].flatMap((element) => {
    const filter = filters.find((each) => each.element === element);
    if (filter?.fields().length || filter?.view.survey.layout.keyless.length) return [];
    const name = element.getAttribute('toolfilter');
    const gap = { kind: 'field', name: `toolFilter="${name}"`, elements: [element] } as const;
    if (filter) {
      const fix =
        'Put it on or round the search controls. Buttons that filter take tools of their own.';
      return { ...gap, reason: 'It holds no control that its list can set.', fix, add: '' };
    }
    scan.account([element]);
    const [list] = scan.listNames;
    const fix = list
      ? `If it narrows ${list}, write this instead.`
      : "Give it its list's toolname.";
    return {
      ...gap,
      reason: 'No list on the page has that name.',
      fix,
      add: list ? `toolFilter="${list}"` : '',
    };
  });
}

function unreachedRows(list: HTMLElement, name: string, scan: Scan): PlacedGap {
  const { isPartial = false, controls = [] } = scan.reportList(list) ?? {};
  const isOwn = (each: HTMLElement): boolean =>
    list.contains(each) ||
    ['toolpager', 'toolmore', 'toolback'].some((mark) => each.getAttribute(mark) === name);
  const marked = [...scan.open('[toolpager], [toolmore], [toolback]')].filter(isOwn);
  scan.account([...marked, ...pagersOf(list, scan)]);

  const gap = { kind: 'list', name: `The other rows of ${name}` } as const;
  if (!controls.length) {
    return {
      ...gap,
      reason: 'It has more rows than its tool can reach, which answers that they are partial.',
      fix: 'Add this to the button that shows more, or use toolPager on a paginator that stands apart.',
      add: `toolMore="${name}"`,
      elements: isPartial ? [list] : [],
    };
  }
  return {
    ...gap,
    reason:
      'Buttons follow its rows and may show more, so its tool answers that the rows are partial.',
    fix: 'If one does nothing but show the next rows, add this to it, and toolBack to the one that goes back. Agents press both unasked.',
    add: `toolMore="${name}"`,
    otherwise: {
      fix: 'If these are all the rows, give the list their count:',
      add: '[toolTotal]="rows.length"',
    },
    elements: isPartial ? controls : [],
  };
}

function unofferedSort(list: HTMLElement, tool: ToolInfo, scan: Scan): PlacedGap {
  const sort = propertiesOf(tool)['sort'] as
    { properties: { column: { enum: string[] } } } | undefined;
  const isOffered = (header: HTMLElement): boolean =>
    sort?.properties.column.enum.some((column) => visibleText(header).startsWith(column)) ?? false;
  const reacts = (header: HTMLElement): boolean =>
    takesClicks(header) ||
    pressablesIn(header).some((each) => !each.matches(`${BOX}, ${OPENS_MENU}`));
  const headers = [...scan.open(HEADER, list)].filter((each) => visibleText(each));
  const unoffered = headers.filter((header) => !isOffered(header) && reacts(header));
  scan.account([...headers.filter(isOffered), ...unoffered]);
  return {
    kind: 'list',
    name: `Sorting ${tool.name} by ${shorten(unoffered.map((each) => visibleText(each)).join(', '))}`,
    reason: 'These headers can be pressed, and do not say that they sort.',
    fix: "If they do, add this to each, bound to 'ascending', 'descending' or 'none'.",
    add: `[attr.aria-sort]="'none'"`,
    elements: unoffered,
  };
}

function propertiesOf({ inputSchema }: ToolInfo): Record<string, unknown> {
  return (inputSchema as { properties?: Record<string, unknown> } | undefined)?.properties ?? {};
}
