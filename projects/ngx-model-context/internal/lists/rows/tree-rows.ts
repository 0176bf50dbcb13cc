import {
  isKitTreeTable,
  KIT_EXPANDER,
  KIT_TREE_NODE,
  kitTreePlace,
} from 'ngx-model-context/internal/kits/lists';
import { isDisplayed, withAncestors } from 'ngx-model-context/internal/see';
import { isSeenWithin } from 'ngx-model-context/internal/see/reading';
import type { Row, Rows } from './row';

export const TREE_NODE = `[role=treeitem], ${KIT_TREE_NODE}`;
const FOLDS = '[aria-expanded]:not([aria-haspopup], [role=combobox])';

type TreePlace = Pick<Row, 'level' | 'isExpanded'>;

/** Each node is a row, without the nodes in it. */
export function treeRows(root: ParentNode, host: HTMLElement): Rows {
  const skips = (part: Element): boolean => part.matches(TREE_NODE);
  const nodes = Array.from(root.querySelectorAll<HTMLElement>(TREE_NODE));
  const rows = nodes
    .filter((node) => isSeenWithin(node, host))
    .map((node): Row => {
      const depth = withAncestors(node).filter(skips).length;
      const place = node.matches(KIT_TREE_NODE)
        ? kitTreePlace(node)
        : ariaPlace(node, depth, TREE_NODE);
      return { elements: [node], kind: 'record', skips, ...place };
    });
  return { rows };
}

/** For a table whose rows are a tree: where each stands in it. */
export function treePlaces(
  root: ParentNode,
): ((row: Element) => TreePlace | undefined) | undefined {
  const first = root.querySelector('tbody > tr, [role=row]');
  if (root.querySelector('[aria-level]:is(tr, [role=row])') || first?.closest('[role=treegrid]'))
    return (row) =>
      row.matches('[aria-level], [aria-expanded]')
        ? ariaPlace(row, 1, 'tr, [role=row]')
        : undefined;
  return isKitTreeTable(root) ? kitTreePlace : undefined;
}

/** The node says whether it is open, or its own toggle does. PrimeNG's says nothing until it has been opened. */
function ariaPlace(node: Element, depth: number, selector: string): TreePlace {
  const toggle = node.matches(FOLDS) ? node : node.querySelector(`${FOLDS}, ${KIT_EXPANDER}`);
  const folds = toggle?.closest(selector) === node && isDisplayed(toggle);
  return {
    level: Number(node.getAttribute('aria-level') ?? depth),
    isExpanded: folds ? toggle.getAttribute('aria-expanded') === 'true' : undefined,
  };
}

/** Whether records may be out of sight in a folded node, or under a group's folded title. */
export function hasFoldedRows(rows: readonly Row[], host: Element): boolean {
  if (rows.some(({ isExpanded }) => isExpanded === false)) return true;
  const folded = '[aria-expanded=false]:not([aria-haspopup], [role=combobox]), details:not([open])';
  const records = new Set<Element>();
  const toggles = Array.from(host.querySelectorAll(folded));
  if (toggles.length)
    for (const row of rows)
      if (row.kind !== 'aside') row.elements.forEach((each) => records.add(each));
  const isOfRecord = (part: Element): boolean =>
    records.has(part) || part.matches('thead, th, [role=columnheader], [toolfilter]');
  return toggles.some((each) => !withAncestors(each).some(isOfRecord) && isSeenWithin(each, host));
}
