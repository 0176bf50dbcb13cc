import { describe } from 'ngx-model-context/internal/advice';
import { pathsIn, stringsIn } from '../template/expressions';
import {
  isControl,
  isDialogContent,
  isForm,
  isHeading,
  isIgnored,
  isLoop,
} from '../template/kinds';
import { commonAncestor, TemplateNode } from '../template/template-node';
import { findLists } from './find-lists';
import { openedParts } from './handlers';
import { Plan } from './plan';
import { View } from './view';
import { subjectOf, titleOf } from './wording';

/** How many values show that a view is about a record: with an id in its path, and without. */
const MIN_VALUES = { withId: 2, without: 4 };

/** Gives `toolText` to a page or a dialog that shows values outside its forms and lists. */
export function planTexts(plan: Plan, view: View): void {
  const { app, component, root } = view;
  const opened = openedParts(view);
  const isShown = app.isPage(component) || root.holds(isDialogContent);
  const isDialog = (node: TemplateNode): boolean => view.isDialog(node) || opened.includes(node);
  const dialogs = app.isFrame(component)
    ? []
    : root.findAll((each) => isDialog(each) && !each.holds(isControl));
  for (const scope of [...(isShown ? [root] : []), ...dialogs]) {
    if (!app.shows(scope, (each) => each.has('tooltext'))) addText(plan, view, scope, isDialog);
  }
}

function addText(
  plan: Plan,
  view: View,
  scope: TemplateNode,
  isDialog: (node: TemplateNode) => boolean,
): void {
  const lists = findLists(view).map(({ node }) => node);
  const rows = findLists(view).flatMap(({ data }) => data);
  const repeatsRows = (each: TemplateNode): boolean =>
    isLoop(each) && view.namesIn(each.expression).some((name) => rows.includes(name));
  const isOfOtherTool = (each: TemplateNode): boolean =>
    isForm(each) ||
    isControl(each) ||
    view.isButton(each) ||
    lists.includes(each) ||
    repeatsRows(each);
  const values = scope.findAll(
    (node) =>
      showsValue(view, node) &&
      (node.closest(isDialog) ?? view.root) === scope &&
      !node.closest(isOfOtherTool) &&
      !isIgnored(node),
  );
  const hasId =
    scope === view.root &&
    view.app.routesOf(view.component).some(({ path }) => path.includes('/:'));
  const facts = values.filter((each) => !each.closest(isHeading) || hasId);
  const isForOthers = scope.holds((each) => isForm(each) || lists.includes(each));
  const needed = hasId && !isForOthers ? MIN_VALUES.withId : MIN_VALUES.without;
  if (facts.length < needed || view.isRepeated(scope)) return;

  const canHost = (node: TemplateNode): boolean =>
    node.isElement && !plan.isTool(view, node) && !node.closest(isLoop);
  const whole = commonAncestor(values).closest((each) => each === scope || canHost(each))!;
  const countIn = (node: TemplateNode): number =>
    facts.filter((each) => node.contains(each)).length;
  const holdsEnough = (node: TemplateNode): boolean =>
    canHost(node) && countIn(node) >= (hasId ? facts.length / 2 + 0.5 : needed);
  const host = canHost(whole) ? whole : scope.findAll(holdsEnough).at(0);
  if (!host) {
    if (hasId)
      plan.leave(
        view,
        values[0],
        "A record's page",
        'no one element holds it. Put one round it, with toolText.',
      );
    return;
  }
  const title = titleOf(view, view.isDialog(scope) ? scope : host, { mayHoldIt: true });
  plan.addTool(view, host, 'TextTool', {
    toolText: '',
    toolname: plan.newName(`read ${subjectOf(view)}${scope === view.root ? '' : ' detail'}`),
    tooldescription: describe('text', title),
  });
}

function showsValue(view: View, node: TemplateNode): boolean {
  const expression =
    node.tag === '#text'
      ? node.expression
      : node.tag.includes('-')
        ? (node.inputs.get('value') ?? node.inputs.get('nzvalue'))
        : undefined;
  const isTranslation = stringsIn(expression).some(
    (key) => view.app.translations.get(key) !== undefined,
  );
  return pathsIn(expression).length > 0 && !isTranslation;
}
