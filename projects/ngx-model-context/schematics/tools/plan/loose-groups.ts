import { overlaps, rootOf } from '../template/expressions';
import { isControl, isForm, isIgnored, isLoop, isTable } from '../template/kinds';
import { commonAncestor, TemplateNode } from '../template/template-node';
import { controlsIn, Form, modelOf } from './controls';
import { openedParts } from './handlers';
import { Plan } from './plan';
import { CLOSES_WITH, Press, provenSaves } from './saves';
import { View } from './view';

/** Bound controls that are in no form, grouped by the button that saves them. The rest are reported. */
export function looseGroups(plan: Plan, view: View): Form[] {
  const loose = controlsIn(view.root).filter(
    (each) => modelOf(each) && !each.closest(isForm) && !view.isClaimed(each) && !isIgnored(each),
  );
  let groups: Form[] = [];
  const isGrouped = (control: TemplateNode): boolean =>
    groups.some(({ node }) => node.contains(control));
  for (const control of loose) {
    const group = isGrouped(control) ? undefined : groupRound(view, control, loose);
    if (group) groups = [...groups.filter(({ node }) => !group.node.contains(node)), group];
  }

  const isServed = (each: TemplateNode): boolean => isForm(each) || each.has('toolfilter');
  const left = loose.filter(
    (node) =>
      !isGrouped(node) &&
      !isServed(node) &&
      !view.app.isShownIn({ owner: view.component, node }, isServed),
  );
  if (left.length && !view.app.isFrame(view.component)) {
    const what = left.length > 1 ? `${left.length} controls in no form` : 'A control in no form';
    plan.leave(
      view,
      left[0],
      what,
      'use toolFilter to search a list, or toolGroup round what is saved together.',
    );
  }
  return groups;
}

function groupRound(
  view: View,
  control: TemplateNode,
  loose: readonly TemplateNode[],
): Form | undefined {
  const near = loose.filter((each) => view.dialogOf(each) === view.dialogOf(control));
  const isTakenBy = (each: TemplateNode, { node, effects }: Press): boolean =>
    node.has(...CLOSES_WITH) || [...effects.reads].some((path) => overlaps(path, modelOf(each)!));
  const save = provenSaves(view, control, modelsOf(near)).find(
    (each) => each.view === view && isTakenBy(control, each),
  );
  if (!save) return undefined;

  const read = [...save.effects.reads].map(rootOf);
  const isInSavedRow = (each: TemplateNode): boolean =>
    modelOf(each) !== undefined &&
    view.namesIn(each.closest(isLoop)?.expression).some((name) => read.includes(name));
  const taken = [
    ...near.filter((each) => isTakenBy(each, save)),
    ...controlsIn(view.root).filter(isInSavedRow),
  ];
  const isInDialog =
    view.dialogOf(control) || openedParts(view).some((part) => part.contains(control));
  // A dialog's own look-ups are part of its form. A page's search is not.
  const isOthers = (each: TemplateNode): boolean =>
    isForm(each) ||
    (isControl(each) &&
      view.isClaimed(each) &&
      !taken.includes(each) &&
      !each.closest(isTable) &&
      !isInDialog);
  const hostOf = (parts: readonly TemplateNode[]): TemplateNode | undefined =>
    commonAncestor(parts).closest((each) => each.isElement && !isControl(each));
  const least = hostOf(taken);
  // It takes in its button, where that brings nothing else with it.
  const wider = hostOf([...taken, save.node]);
  const node =
    wider &&
    !view.isDialog(wider) &&
    !wider.holds(isTable) &&
    controlsIn(wider).length === taken.length
      ? wider
      : least;
  if (!node || node.holds(isOthers)) return undefined;
  return {
    node,
    controls: controlsIn(node),
    models: modelsOf(taken.filter((each) => near.includes(each))),
  };
}

function modelsOf(controls: readonly TemplateNode[]): string[] {
  return controls.map((each) => modelOf(each)!);
}
