import { describe, wordsOf } from 'ngx-model-context/internal/advice';
import { overlaps, pathOf, sourceOf } from '../template/expressions';
import {
  isControl,
  isDialogContent,
  isFileInput,
  isForm,
  isIcon,
  isIgnored,
  isLink,
  isLoop,
  isMenu,
  isTab,
} from '../template/kinds';
import { outermost, TemplateNode } from '../template/template-node';
import { formAt, modelOf } from './controls';
import { findLists, isListWrapper } from './find-lists';
import { onlyLoads, onlyOpens, openedParts } from './handlers';
import { Attributes, Plan } from './plan';
import { View } from './view';
import { labelOf, nameWords, subjectOf, titleOf } from './wording';

const MARKS = [
  'toolname',
  'toolsubmit',
  'tooladd',
  'toolremove',
  'toolnext',
  'toolmore',
  'toolback',
];
/** A component with such an input is a dialog of the app's own. */
const SHOWN = ['visible', 'isopen', 'open', 'show'];
const OPENS_MENU = ['matmenutriggerfor', 'nzdropdownmenu'];

/** A page's own buttons. Those of dialogs are the user's answers, and those of rows the list's. */
export function planButtons(plan: Plan, view: View): void {
  if (!isOnPage(view)) return;
  const buttons = outermost(view.root.findAll((each) => view.isButton(each) || isTab(each)));
  const questions = questionsIn(view);
  const isOfList = (node: TemplateNode): boolean =>
    view.isClaimed(node) && !isInToolbar(view, node);
  for (const node of buttons) {
    const isOwn =
      !node.has(...MARKS) &&
      !isOfList(node) &&
      plan.planned(view, node, 'toolSubmit') === undefined &&
      (isTab(node) || !view.dialogOf(node)) &&
      !node.closest(
        (each) =>
          isMenu(each) ||
          isControl(each) ||
          each.tag === 'mat-form-field' ||
          questions.includes(each),
      ) &&
      !isIgnored(node);
    if (!isOwn) continue;
    if (view.isRepeated(node)) addChoices(plan, view, node);
    else if (node.has(...OPENS_MENU)) addMenu(plan, view, node);
    else if (node.tag === 'p-splitbutton') addSplitButton(plan, view, node);
    else if (togglesMenu(view, node)) addMenuInCode(plan, view, node);
    else if (node.outputs.size) addButton(plan, view, node);
    else if (isTab(node)) addTab(plan, view, node);
  }
}

function addButton(plan: Plan, view: View, node: TemplateNode): void {
  const effects = view.effectsOf(node);
  const opens = onlyOpens(view, node) || choosesRows(view, node);
  // Sorting, clearing a search and turning a page are the list's. A file is the user's to pick.
  const onlyShows = !opens && onlyChangesView(view, node) && findLists(view).length > 0;
  const picksFile =
    effects.words.has('click') && view.root.holds(isFileInput) && !effects.requests.length;
  const goesBack = opens && effects.opensPage && effects.words.has('back');
  const onlyHides = [...node.outputs.values()].every(
    (code) => code.endsWith('= false;') && !code.includes('('),
  );
  if (onlyShows || picksFile || goesBack || onlyHides) return;
  plan.addTool(view, node, 'ButtonTool', {
    ...naming(plan, view, node, 'button'),
    toolConfirm: opens ? undefined : '',
  });
}

/** An element is one tool. That is its menu, where the menu also does what its first button does. */
function addSplitButton(plan: Plan, view: View, node: TemplateNode): void {
  const [action] = view.effectsOf(node).methods;
  const model = pathOf(node.inputs.get('model')) ?? '';
  const menus = view.flow.starts.filter(({ changes }) => changes.has(model));
  if (action === undefined || menus.some(({ methods }) => methods.has(action)))
    return addMenuInCode(plan, view, node);
  addButton(plan, view, node);
  plan.leave(
    view,
    node,
    'The menu of a split button',
    'with toolMenu, its tool opens that instead of pressing its first button.',
  );
}

/** PrimeNG's pop-up menus are opened by `menu.toggle($event)`. */
function togglesMenu(view: View, node: TemplateNode): boolean {
  const code = [...node.outputs.values()].join('');
  const names = view.root.findAll(isMenu).flatMap(({ references }) => references);
  return names.some((name) => code === `this.${name}.toggle($event);`);
}

/** Entries that are made in code cannot be confirmed one by one. */
function addMenuInCode(plan: Plan, view: View, node: TemplateNode): void {
  plan.addTool(view, node, 'ButtonTool', {
    ...naming(plan, view, node, 'menu'),
    toolMenu: '',
    toolConfirm: '',
  });
}

/** What is behind a kit's tab has no tool until that is open. */
function addTab(plan: Plan, view: View, node: TemplateNode): void {
  const label = labelOf(view, node) || subjectOf(view);
  plan.addTool(view, node, 'ButtonTool', {
    toolButton: ['button', 'a'].includes(node.tag) ? undefined : '',
    toolname: plan.newName(`show ${nameWords(label).join(' ') || subjectOf(view)}`),
    tooldescription: describe('tab', label),
  });
}

/** A run of tabs or chips over a list is one tool, whose item is the label. */
function addChoices(plan: Plan, view: View, node: TemplateNode): void {
  const loop = node.closest(isLoop);
  const [label] = node.findAll((each) => each.tag === '#text' && !each.closest(isIcon));
  const item = sourceOf(label?.expression);
  // A binding would fail the tests that declare the component without its module's imports.
  const mayBind = !view.app.moduleOf(view.component) && item !== undefined && !/["\n]/.test(item);
  if (!loop || view.isRepeated(loop) || !mayBind || !choosesRows(view, node)) return;
  plan.addTool(view, node, 'ButtonTool', {
    toolButton: ['button', 'a'].includes(node.tag) ? undefined : '',
    toolname: plan.newName(`show ${subjectOf(view)}`),
    tooldescription: describe('choice', titleOf(view, node)),
    toolItem: item,
  });
}

function onlyChangesView(view: View, node: TemplateNode): boolean {
  const { callsUnknown, emits } = view.ownEffectsOf(node);
  return !callsUnknown && !emits.size && onlyLoads(view, node);
}

/** Whether it is a tab or a chip over a list: it sets what the rows depend on, and clears no control. */
function choosesRows(view: View, node: TemplateNode): boolean {
  const list = findLists(view).find((each) => each.node.start > node.start);
  if (!list || !onlyChangesView(view, node)) return false;
  const { changes, assigns } = view.ownEffectsOf(node);
  const sources = view.flow.sourcesOf(list.data);
  const models = view.root
    .findAll((each) => isControl(each) || isForm(each))
    .flatMap((each) => modelOf(each) ?? formAt(each).models);
  const clears = [...assigns].some((path) => models.some((model) => overlaps(path, model)));
  const isChoice = [...node.outputs.values()].some(
    (code) => code.includes('=') || !code.includes('()'),
  );
  return (
    isChoice &&
    !clears &&
    !list.data.some((name) => changes.has(name)) &&
    [...changes].some((name) => sources.has(name))
  );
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
  const words =
    (nameWords(label).length ? nameWords(label) : handler).join(' ') ||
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

/** Its home-made dialogs, whose buttons are the user's. A part that holds the page's list is none. */
function questionsIn(view: View): TemplateNode[] {
  const [first] = findLists(view);
  return openedParts(view).filter((part) => !first || !part.contains(first.node));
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
