import { rootOf } from '../template/expressions';
import { isControl, isForm, isIgnored } from '../template/kinds';
import { outermost, TemplateNode } from '../template/template-node';
import { controlsIn, formAt, modelOf, nameControls } from './controls';
import { Filter, FilterFinder } from './filter-finder';
import { isInRow, List } from './find-lists';
import { onlyLoads } from './handlers';
import { Plan } from './plan';
import { SUBMITS, submitButtonsOf } from './saves';
import { View } from './view';

/**
 * The controls over a list that the code shows to have a say in its rows, and to save nothing. An agent
 * sets these with no review, so one that might save is never taken.
 */
export function findFilters(view: View, list: List): Filter[] {
  const finder = new FilterFinder(view, list);
  const isBefore = (node: TemplateNode): boolean =>
    node.start < list.node.start || (list.node.contains(node) && !isInRow(node, list.node));
  const isCandidate = (node: TemplateNode): boolean =>
    (isForm(node) ? !node.contains(list.node) : isControl(node) || finder.isSearchBar(node)) &&
    node !== list.node;
  const candidates = outermost(view.root.findAll(isCandidate)).filter(
    (node) =>
      node.isElement &&
      isBefore(node) &&
      view.dialogOf(node) === view.dialogOf(list.node) &&
      !node.has('toolname') &&
      !view.isClaimed(node) &&
      !isIgnored(node),
  );
  const forms = candidates.filter(isForm).flatMap((form) => finder.asForm(form) ?? []);
  const loose = finder.asLoose(candidates.filter((node) => !isForm(node)));
  const filters = [...forms, ...(loose ? [loose] : [])];
  for (const { controls, search } of filters) view.claim(...controls, ...(search ? [search] : []));
  for (const bar of filters.flatMap((filter) => searchBarsIn(view, filter))) bar.claim(bar.root);
  return filters;
}

/** `name` is empty inside a wrapper, whose list is named where it is used. */
export function markFilter(plan: Plan, view: View, filter: Filter, name: string): void {
  const { holders, controls, search } = filter;
  const isMarked = (each: TemplateNode): boolean => each.has('toolfilter');
  if (holders.some((each) => each.closest(isMarked) || each.holds(isMarked))) return;
  for (const holder of holders) plan.mark(view, holder, { toolFilter: name });
  nameControls(plan, view, controls.filter(isControl), 'search');
  if (search) {
    const isInside = holders.some((holder) => holder.contains(search));
    if (isInside || name) plan.mark(view, search, { toolSubmit: isInside ? '' : name });
  }
  for (const bar of searchBarsIn(view, filter)) {
    nameControls(plan, bar, controlsIn(bar.root), 'search');
    const button = searchButtonOfBar(bar);
    if (button) plan.mark(bar, button, { toolSubmit: '' });
  }
}

function searchBarsIn(view: View, { controls }: Filter): View[] {
  return controls.filter((each) => !isControl(each)).flatMap((each) => view.viewAt(each) ?? []);
}

/** In a search bar of the app's own: the one button that passes its values on. */
function searchButtonOfBar(bar: View): TemplateNode | undefined {
  const roots = bar.root
    .findAll(isControl)
    .map((each) => rootOf(modelOf(each) ?? formAt(each.closest(isForm) ?? each).models[0] ?? ''));
  const sends = (button: TemplateNode): boolean => {
    const form = button.closest(isForm);
    const isSubmit =
      form !== undefined && !button.outputs.size && submitButtonsOf(bar, form).includes(button);
    const { emits, changes, reads } = isSubmit
      ? bar.effectsOf(form, SUBMITS)
      : bar.effectsOf(button);
    const passesOn = emits.size > 0 && [...reads].some((path) => roots.includes(rootOf(path)));
    return (
      passesOn &&
      !roots.some((root) => changes.has(root)) &&
      onlyLoads(bar, isSubmit ? form : button)
    );
  };
  const buttons = bar.root.findAll((node) => bar.isButton(node) && sends(node));
  return buttons.length === 1 ? buttons[0] : undefined;
}
