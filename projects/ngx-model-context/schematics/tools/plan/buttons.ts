import { describe, wordsOf } from 'ngx-model-context/internal/advice';
import { pathOf } from '../template/expressions';
import {
  isControl,
  isDialogContent,
  isFileInput,
  isIgnored,
  isLink,
  isMenu,
} from '../template/kinds';
import { outermost, TemplateNode } from '../template/template-node';
import { findLists, isListWrapper } from './find-lists';
import { onlyLoads, onlyOpens, partsShownBy } from './handlers';
import { Attributes, Plan } from './plan';
import { View } from './view';
import { labelOf, subjectOf } from './wording';

const MARKS = ['toolname', 'toolsubmit', 'tooladd', 'toolremove', 'toolnext', 'toolmore'];
/** A component with such an input is a dialog of the app's own. */
const SHOWN = ['visible', 'isopen', 'open', 'show'];
const OPENS_MENU = ['matmenutriggerfor', 'nzdropdownmenu'];

/** A page's own buttons. Those of dialogs are the user's answers, and those of rows the list's. */
export function planButtons(plan: Plan, view: View): void {
  if (!isOnPage(view)) return;
  const buttons = outermost(view.root.findAll(view.isButton));
  const questions = questionsIn(view);
  const isOfList = (node: TemplateNode): boolean =>
    view.isClaimed(node) && !isInToolbar(view, node);
  for (const node of buttons) {
    const isOwn =
      !node.has(...MARKS) &&
      !isOfList(node) &&
      plan.planned(view, node, 'toolSubmit') === undefined &&
      !view.dialogOf(node) &&
      !node.closest(
        (each) =>
          isMenu(each) ||
          isControl(each) ||
          each.tag === 'mat-form-field' ||
          questions.includes(each),
      ) &&
      !isIgnored(node) &&
      !view.isRepeated(node);
    if (isOwn && node.has(...OPENS_MENU)) addMenu(plan, view, node);
    else if (isOwn && node.outputs.size) addButton(plan, view, node);
  }
}

function addButton(plan: Plan, view: View, node: TemplateNode): void {
  const effects = view.effectsOf(node);
  const opens = onlyOpens(view, node);
  // Sorting, clearing a search and turning a page are the list's. A file is the user's to pick.
  const onlyShows =
    !opens &&
    !effects.callsUnknown &&
    !effects.emits.size &&
    onlyLoads(view, node) &&
    findLists(view).length > 0;
  const picksFile =
    effects.words.has('click') && view.root.holds(isFileInput) && !effects.requests.length;
  const goesBack = opens && effects.opensPage && effects.words.has('back');
  if (onlyShows || picksFile || goesBack) return;
  plan.addTool(view, node, 'ButtonTool', {
    ...naming(plan, view, node, 'button'),
    toolConfirm: opens ? undefined : '',
  });
}

function addMenu(plan: Plan, view: View, node: TemplateNode): void {
  const name = OPENS_MENU.map((input) => pathOf(node.inputs.get(input))).find(Boolean)!;
  const [menu] = view.root.findAll((each) => each.references.includes(name));
  const isOpaque = (each: TemplateNode): boolean =>
    each.has(...OPENS_MENU, 'ngtemplateoutlet') || view.viewAt(each) !== undefined;
  if (!menu || menu.holds(isOpaque))
    return plan.leave(view, node, 'A menu', 'not all its entries are in sight here. See toolMenu.');
  const entries = outermost(menu.findAll(view.isPressable));
  if (entries.every(isLink)) return;
  plan.addTool(view, node, 'ButtonTool', { ...naming(plan, view, node, 'menu'), toolMenu: '' });
  for (const entry of entries)
    if (!onlyOpens(view, entry)) plan.mark(view, entry, { toolConfirm: '' });
}

function naming(plan: Plan, view: View, node: TemplateNode, kind: 'button' | 'menu'): Attributes {
  const label = labelOf(view, node);
  const [method = ''] = view.effectsOf(node).methods;
  const handler = wordsOf(method).filter((word, index) => index > 0 || word !== 'on');
  // A label in another script, or one that changes, gives no name.
  const isLatin = !/[^\p{Script=Latin}\P{L}]|\//u.test(label);
  const words =
    (isLatin && wordsOf(label).length ? wordsOf(label) : handler).join(' ') ||
    (kind === 'menu' ? 'menu' : 'press');
  const withSubject = [...new Set(`${words} ${subjectOf(view)}`.split(' '))].join(' ');
  return {
    toolButton: ['button', 'a'].includes(node.tag) ? undefined : '',
    toolname: plan.newName(...(words.includes(' ') ? [words, withSubject] : [withSubject])),
    tooldescription: describe(kind, label || words),
  };
}

/** Whether the component is a page or a part of one, and not the content of a dialog. */
function isOnPage(view: View, around: View[] = []): boolean {
  const { app, component, root } = view;
  if (app.isPage(component)) return true;
  const isGeneric = view.uses().length > 1 || isListWrapper(view);
  if (isGeneric || around.includes(view) || root.holds(isDialogContent)) return false;
  return view
    .uses()
    .some(
      (use) =>
        !use.view.isButton(use.node) &&
        !use.view.dialogOf(use.node) &&
        !use.node.closest(
          (each) =>
            questionsIn(use.view).includes(each) ||
            each.has(...SHOWN) ||
            each.tag === 'ng-template',
        ) &&
        isOnPage(use.view, [...around, view]),
    );
}

/** The parts that a press in a row or on the page brings up, as a home-made "Delete this?" is. */
function questionsIn(view: View): TemplateNode[] {
  const effects = view.root
    .findAll((each) => each.outputs.size > 0)
    .map((each) => view.ownEffectsOf(each));
  const raised = effects
    .filter((each) => !each.reachesOut)
    .flatMap(({ raises }) => raises.map(({ name }) => name));
  const parts = [...new Set(raised)].flatMap((name) => partsShownBy(view, name));
  const lists = findLists(view);
  return parts.filter((part) => !lists.some(({ node }) => part.contains(node)));
}

/** A kit's table may hold the page's toolbar, in a template for its caption. */
function isInToolbar(view: View, node: TemplateNode): boolean {
  const isCaption = (each: TemplateNode): boolean =>
    each.references.includes('caption') || each.attributes.get('ptemplate') === 'caption';
  return (
    node.closest(isCaption) !== undefined &&
    findLists(view).some((list) => list.node.contains(node))
  );
}
