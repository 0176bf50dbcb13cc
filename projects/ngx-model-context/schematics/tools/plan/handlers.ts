import { Effects } from '../code/effects';
import { sourceOf } from '../template/expressions';
import { isControl, isKitDialog, isLink, isSlot, isTable } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { View } from './view';

/** What a kit's dialog, or a wrapper round one, is shown by. */
const SHOWS_DIALOG = ['visible', 'nzvisible', 'isopen', 'open', 'clrmodalopen'];

/** Whether a press is known to open a dialog, a part of the page or another page, and do no more. */
export function onlyOpens(view: View, node: TemplateNode): boolean {
  const effects = view.effectsOf(node);
  if (node.has('nz-popconfirm') && !node.outputs.has('click')) return true;
  const opensDialog = effects.opensDialog || showsPart(view, effects);
  const doesMore =
    effects.callsUnknown ||
    effects.callsUnknownService ||
    effects.emits.size > 0 ||
    effects.notifies.size > 0 ||
    effects.answersDialog;
  if (doesMore) return false;
  if (!effects.requests.length) return opensDialog || effects.opensPage || isLink(node);

  // An editor may fetch its record. Some apps delete with a GET, so any hint of that counts.
  const words = [...effects.words].join(' ').replace(/([a-z])([A-Z])/g, '$1 $2');
  const onlyReads = effects.requests.every(({ method }) => method === 'get');
  return onlyReads && opensDialog && !/delete|remove|destroy|\bdel\b/i.test(words);
}

/** Whether its handlers change nothing but what the page shows. They may load for that. */
export function onlyLoads(view: View, node: TemplateNode, events?: readonly string[]): boolean {
  const own = view.ownEffectsOf(node, events);
  const doesMore =
    view.flow.saves(view.effectsOf(node, events)) ||
    own.callsUnknownService ||
    savesLocally(own) ||
    view.flow.isSavedOnChange([...own.changes, ...own.notifies]) ||
    own.opensDialog ||
    own.answersDialog ||
    (own.opensPage && !own.setsQuery);
  const outputs = [...own.emits].map((name) => name.toLowerCase());
  const isPassedOn = outputs.length > 0;
  const uses = view.uses().filter((use) => use.view !== view);
  return (
    !doesMore &&
    (!isPassedOn ||
      (uses.length > 0 && uses.every((use) => onlyLoads(use.view, use.node, outputs))))
  );
}

/** An app without a server saves into an array or the browser's storage. After a request, that is a cache. */
function savesLocally({ requests, grows, words, assigns }: Effects): boolean {
  const assignsEntry = [...assigns].some((path) => path.includes('.*'));
  const replacesOne = words.has('map') && (words.has('update') || words.has('next'));
  const rewrites = ['setItem', 'findIndex', 'splice'].some((name) => words.has(name));
  return !requests.length && (grows || assignsEntry || replacesOne || rewrites);
}

/** Whether a handler hands something on to the server, or to its parent. */
export function sendsOn(view: View, effects: Effects): boolean {
  return (
    view.flow.saves(effects) ||
    effects.emits.size > 0 ||
    effects.answersDialog ||
    effects.callsUnknownService
  );
}

/** Whether it does that, or keeps something in a list of the app's own. */
export function delivers(view: View, effects: Effects): boolean {
  return sendsOn(view, effects) || savesLocally(effects);
}

/** Whether it sets a member that shows a dialog, a form or a list. */
function showsPart(view: View, { raises }: Effects): boolean {
  return raises.some(({ owner, name }) => {
    const component = view.app.componentOf(owner);
    return component !== undefined && partsShownBy(View.of(component, view.app), name).length > 0;
  });
}

/** The parts that some press brings up, as it does a home-made dialog.  */
export function openedParts(view: View): TemplateNode[] {
  const handlers = view.root
    .findAll((each) => each.outputs.size > 0)
    .map((each) => view.ownEffectsOf(each));
  const raised = handlers
    .filter((effects) => !view.flow.saves(effects))
    .flatMap(({ raises }) => raises.map(({ name }) => name));
  const atStart = view.flow.starts.flatMap(({ raises }) => raises.map(({ name }) => name));
  return [...new Set(raised)]
    .filter((name) => !atStart.includes(name))
    .flatMap((name) => partsShownBy(view, name));
}

/** Whether it brings up a part that has no fields, and a button that writes: "Delete this?". */
export function opensQuestion(view: View, { raises }: Effects): boolean {
  const writes = (node: TemplateNode): boolean => view.flow.saves(view.effectsOf(node));
  return raises
    .flatMap(({ name }) => partsShownBy(view, name))
    .some((part) => !part.holds(isControl) && !part.holds(isTable) && part.holds(writes));
}

/** The dialogs and the conditional parts of the template that are there while a member is set. */
function partsShownBy(view: View, member: string): TemplateNode[] {
  const isWorthOpening = (node: TemplateNode): boolean =>
    isKitDialog(node) || isControl(node) || isTable(node) || isSlot(node) || view.isButton(node);
  const isShownBy = (node: TemplateNode): boolean => {
    const isBlock = node.tag === '@if' || node.tag === '@switch';
    const isNegated = sourceOf(node.expression)?.startsWith('!');
    const conditions = isBlock
      ? [node.expression]
      : SHOWS_DIALOG.map((name) => node.inputs.get(name));
    return !isNegated && conditions.some((each) => view.namesIn(each).includes(member));
  };
  return view.root.findAll((node) => isShownBy(node) && view.app.shows(node, isWorthOpening));
}
