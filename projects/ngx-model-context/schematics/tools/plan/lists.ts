import { describe, wordsOf } from 'ngx-model-context/internal/advice';
import { pathsIn } from '../template/expressions';
import { isForm, isIgnored } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { findFilters, markFilter } from './filters';
import { findLists, isListWrapper, List } from './find-lists';
import { findPager } from './pager';
import { Plan } from './plan';
import { hasSelection, regionsOf, rowConfirmOf } from './row-actions';
import { View } from './view';
import { subjectOf, titleOf } from './wording';

/** Parts of an array's name that say nothing of its rows. */
const FILLERS = ['data', 'source', 'filtered', 'get', 'value'];

export function planLists(plan: Plan, view: View): void {
  const lists = findLists(view);
  for (const list of lists) {
    const isFrame = view.app.isFrame(view.component);
    const filters = isFrame ? [] : findFilters(view, list);
    const { more, back } = findPager(view, list);
    view.claim(...regionsOf(view, list), ...[more ?? [], back ?? []].flat());
    if (isIgnored(list.node) || isServed(view, list)) continue;

    const name = isListWrapper(view) ? '' : addList(plan, view, list);
    if (name === undefined) continue;
    for (const filter of filters) markFilter(plan, view, filter, name);
    if (more) plan.mark(view, more, { toolMore: name });
    if (back) plan.mark(view, back, { toolBack: name });
  }
}

/** Its name, unless it is left. */
function addList(plan: Plan, view: View, list: List): string | undefined {
  const { node } = list;
  const obstacle = obstacleTo(view, node);
  if (obstacle) {
    if (list.kind !== 'cards') plan.leave(view, node, 'A list', obstacle);
    return undefined;
  }

  const host = lastingHost(view, list);
  if (plan.isTool(view, host)) return undefined;
  const onPage = findLists(view).filter((each) => !view.dialogOf(each.node));
  const isMain = findLists(view).length === 1 || (onPage.length === 1 && onPage[0] === list);
  const rows = [...new Set(wordsOf(list.rows))].filter((word) => !FILLERS.includes(word));
  // A wrapper that is given nothing has a subject of its own.
  const owner = (list.data.length ? undefined : view.viewAt(node)) ?? view;
  const named = plan.namer(subjectOf(owner), rows, { isMain });
  const confirm = rowConfirmOf(view, list);
  const toolname = named('list');
  plan.addTool(view, host, 'ListTool', {
    toolList: host.tag === 'table' ? undefined : '',
    toolname,
    tooldescription: describe(
      'list',
      owner === view ? titleOf(view, node) : titleOf(owner, owner.root, { mayHoldIt: true }),
    ),
    toolRowActions: confirm === undefined ? undefined : named('act on'),
    toolRowConfirm: confirm,
    toolRowSelect: hasSelection(view, list) ? named('select') : undefined,
  });
  return toolname;
}

function obstacleTo(view: View, node: TemplateNode): string | undefined {
  if (view.app.isFrame(view.component)) return "it is in the app's frame.";
  return view.isRepeated(node)
    ? 'it can be on the page more than once. Bind a toolname that differs for each.'
    : undefined;
}

function isServed(view: View, { node }: List): boolean {
  const isList = (each: TemplateNode): boolean =>
    each.has('toolname') && (each.has('toollist') || each.tag === 'table');
  return (
    node.has('toolname') ||
    view.app.shows(node, isList) ||
    (view.app.isShownIn({ owner: view.component, node }, isList) && !isListWrapper(view)) ||
    (isListWrapper(view) && view.uses().every((use) => use.node.closest(isList)))
  );
}

/** What is still there when the list has no rows. An agent is then told so, and can still search. */
function lastingHost(view: View, list: List): TemplateNode {
  const { node, data } = list;
  const rows = view.flow.behind(data);
  const testsRows = ({ expression }: TemplateNode): boolean => {
    const names = view.namesIn(expression);
    const counts = pathsIn(expression).some((path) => /\.(length|size|total\w*|count)$/.test(path));
    const derives = (name: string): boolean =>
      view.component.code.bodyOf(name) !== undefined && !data.includes(name);
    const asksForRows = counts || names.some(derives);
    return asksForRows && [...view.flow.behind(names)].some((name) => rows.has(name));
  };
  const dialog = view.dialogOf(node);
  const branch = node
    .ancestors()
    .findLast(
      (each) =>
        each.branches.some(testsRows) &&
        view.dialogOf(each) === dialog &&
        standsAlone(view, list, each),
    );
  return branch?.closest((each) => each.isElement) ?? node;
}

/** Whether the element round this branch holds no other list, and is no other tool's place. */
function standsAlone(view: View, list: List, branch: TemplateNode): boolean {
  const host = branch.closest((each) => each.isElement);
  return (
    host !== undefined &&
    !isForm(host) &&
    !findLists(view).some((other) => other !== list && host.contains(other.node))
  );
}
