import { pathOf } from '../template/expressions';
import { isCheckbox, isConfiguredGrid, isControl, isForm, isLink, isSlot } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { findLists, isInRow, List } from './find-lists';
import { onlyOpens, opensQuestion } from './handlers';
import { View } from './view';
import { fixedLabelOf } from './wording';

const SELECTORS = ['p-tablecheckbox', 'p-treetablecheckbox'];
const SELECTS = ['rowselection', 'rowselectable'];

/** The list's element, and the templates and menus elsewhere that it or its rows refer to. */
export function regionsOf(view: View, { node }: List): TemplateNode[] {
  // A grid that is set up in code gets its cells' templates from there.
  const isCell = (each: TemplateNode): boolean =>
    each.tag === 'ng-template' &&
    each.item !== undefined &&
    each.references.length > 0 &&
    !view.app.shows(each, isForm);
  const regions = new Set([node, ...(isConfiguredGrid(node) ? view.root.findAll(isCell) : [])]);
  const named = view.root.findAll((each) => each.references.length > 0 && !each.contains(node));
  for (const region of regions) {
    const inputs = [region, ...region.findAll(() => true)].flatMap((each) => [
      ...each.inputs.values(),
    ]);
    const names = inputs.flatMap((each) => view.namesIn(each));
    for (const each of named) {
      const isPart = each.tag === 'ng-template' || each.tag.endsWith('menu');
      if (isPart && !region.contains(each) && each.references.some((name) => names.includes(name)))
        regions.add(each);
    }
  }
  return [...regions];
}

/**
 * The value for `toolRowConfirm`, or nothing where the rows have nothing to press. It names labels only
 * if each press that may change something has a fixed one. Otherwise it is empty, which means all.
 */
export function rowConfirmOf(view: View, list: List): string | undefined {
  const { node } = list;
  const inRegions = regionsOf(view, list).flatMap((region) => region.findAll(() => true));
  const inRows = inRegions.filter((each) => !node.contains(each) || isInRow(each, node));
  const isAction = (each: TemplateNode): boolean => {
    const isPlainLink = each.tag === 'a' && isLink(each) && !each.outputs.size;
    return (view.isPressable(each) && !isPlainLink) || (isControl(each) && each.outputs.size > 0);
  };
  const hidesActions = (each: TemplateNode): boolean =>
    isSlot(each) ||
    (view.viewAt(each) !== undefined && !view.isButton(each) && view.app.shows(each, isAction));

  if (isConfiguredGrid(node) || inRows.some(hidesActions)) return '';
  if (list.kind === 'wrapper') {
    const inner = view.viewAt(node)!;
    const hasOwn = rowConfirmOf(inner, findLists(inner)[0]) !== undefined;
    return hasOwn || inRegions.some(isAction) ? '' : undefined;
  }
  const hasRowEvents = [...node.outputs.keys()].some((event) =>
    /^(onrowselect|activate)$/.test(event),
  );
  if (hasRowEvents) return '';
  const actions = inRows.filter(isAction);
  if (actions.every((each) => selects(view, each, list))) return undefined;

  const risky = actions.filter((each) => mayChange(view, each, list));
  const labels = risky.map((each) => fixedLabelOf(view, each));
  const areFixed = labels.every((label) => label !== undefined && !/[,"'`{}<>&\\…]/.test(label));
  return areFixed ? [...new Set(labels)].join(', ') : '';
}

/** Whether its rows have boxes that only select them. */
export function hasSelection(view: View, list: List): boolean {
  const { node } = list;
  if (list.kind === 'wrapper') return false;
  const isOn = (name: string): boolean =>
    node.has(name) &&
    pathOf(node.inputs.get(name)) !== 'false' &&
    node.attributes.get(name) !== 'single';
  if (SELECTS.some(isOn)) return true;
  const boxes = node.findAll((each) => selects(view, each, list));
  const inRows = boxes.filter((each) => isInRow(each, node));
  const hasBoxForAll =
    inRows.length < boxes.length || inRows.some(({ tag }) => SELECTORS.includes(tag));
  return inRows.length > 0 && hasBoxForAll;
}

function selects(view: View, node: TemplateNode, list: List): boolean {
  if (SELECTORS.includes(node.tag)) return true;
  const isBox = isCheckbox(node) || node.has('nzchecked', 'nz-checkbox');
  const effects = isBox && list.node.contains(node) && view.effectsOf(node);
  return effects && !effects.reachesOut && !effects.notifies.size;
}

function mayChange(view: View, node: TemplateNode, list: List): boolean {
  if (selects(view, node, list)) return false;
  const effects = view.effectsOf(node);
  if (onlyOpens(view, node)) return effects.deletesAfterDialog || opensQuestion(view, effects);
  // One without a handler opens its menu, whose entries are judged in their turn.
  if (!node.outputs.size)
    return node.tag === 'p-splitbutton' || !node.has('matmenutriggerfor', 'nzdropdownmenu');
  const touchesRows = [...effects.changes].some(
    (name) => list.data.includes(name) || !view.component.code.members.has(name),
  );
  return (
    effects.reachesOut ||
    effects.callsUnknown ||
    effects.notifies.size > 0 ||
    touchesRows ||
    effects.methods.size > 0
  );
}
