import { VERSION } from '@angular/compiler';
import { describe, wordsOf } from 'ngx-model-context/internal/advice';
import { overlaps, rootOf } from '../template/expressions';
import { isControl, isFileInput, isForm, isIgnored, isSlot } from '../template/kinds';
import { outermost, TemplateNode } from '../template/template-node';
import { Form, formAt, modelOf, nameControls } from './controls';
import { planRows } from './form-rows';
import { looseGroups } from './loose-groups';
import { Attributes, Plan } from './plan';
import { planSave } from './save-button';
import { hearsSubmit, provenSaves, SUBMITS } from './saves';
import { holdsSecret } from './secrets';
import { View } from './view';
import { nameWords, subjectOf, titleOf } from './wording';

const FIRST_WITH_SIGNAL_FORMS = 22;

export function planForms(plan: Plan, view: View): void {
  // The component is itself a control, of the forms that use it.
  if (view.component.code.members.has('writeValue')) return view.claim(view.root);

  const nodes = outermost(view.root.findAll(isForm)).filter((node) => !view.isClaimed(node));
  const forms = [...nodes.map(formAt), ...looseGroups(plan, view)];
  for (const form of forms) {
    if (isNew(view, form.node) && !plan.isTool(view, form.node))
      addForm(plan, view, form, forms.length === 1);
    view.claim(form.node);
    // Cancel stands beside Save, and is the user's too.
    for (const save of provenSaves(view, form.node, form.models).filter(({ event }) => !event)) {
      const bar = save.node.parent!.closest((each) => each.isElement);
      const beside = bar?.contains(form.node) ? [] : (bar?.findAll(save.view.isButton) ?? []);
      save.view.claim(
        save.node,
        ...beside.filter((each) => !save.view.effectsOf(each).requests.length),
      );
    }
  }
}

function isNew(view: View, form: TemplateNode): boolean {
  const isServed = (each: TemplateNode): boolean =>
    each.has('toolfilter') || (each.has('toolname') && isForm(each));
  const isPartOfAnother =
    !view.dialogOf(form) && view.app.isShownIn({ owner: view.component, node: form }, isForm);
  return !isIgnored(form) && !form.closest(isServed) && !form.holds(isServed) && !isPartOfAnother;
}

function addForm(plan: Plan, view: View, form: Form, isMain: boolean): void {
  const { node, controls } = form;
  const hasFields = view.app.shows(node, (each) => isControl(each) && !isFileInput(each));
  if (!hasFields && !node.holds(isSlot)) return;
  const obstacle = hasFields
    ? obstacleTo(view, form)
    : 'its fields come from the templates that use it.';
  if (obstacle) return plan.leave(view, node, 'A form', obstacle);

  const title = titleOf(view, node, { mayHoldIt: true });
  const named = plan.namer(subjectOf(view), ownWords(view, form, title), { isMain });
  const toolname = named('fill');
  plan.addTool(view, node, isSignalForm(form) ? 'FormTool' : 'ReactiveFormTool', {
    ...kindOf(view, form),
    toolname,
    tooldescription: describe('form', title),
    toolRead: editsRecord(view, form) ? named('get') : undefined,
  });
  nameControls(plan, view, controls);
  planRows(plan, view, node);
  planSave(plan, view, form, toolname);
}

/** What tells it from the component's other forms: its model's name, its title or its handler. */
function ownWords(view: View, { node, models }: Form, title: string): string[] {
  const [model, other] = new Set(models.map(rootOf));
  const isObject =
    other === undefined && (node.has('formgroup', 'formroot') || models[0]?.includes('.'));
  const [handler = ''] = view.effectsOf(node, SUBMITS).methods;
  const choices = [
    wordsOf(isObject ? (model ?? '') : ''),
    nameWords(title.split('/').at(-1)!),
    wordsOf(handler),
  ];
  return (
    choices.map((words) => words.filter((word) => word !== 'form')).find(({ length }) => length) ??
    []
  );
}

function obstacleTo(view: View, form: Form): string | undefined {
  const { node } = form;
  if (view.app.isFrame(view.component)) return "it is in the app's frame.";
  if (holdsSecret(view, node)) return 'it has a password or a card.';
  if (!node.isElement) return `it is on an <${node.tag}>. Put a real element in its place.`;
  if (view.isRepeated(node)) {
    return 'it can be on the page more than once. Bind a toolname that differs for each.';
  }
  if (savesAsItChanges(view, form)) {
    return 'it saves as it changes, so nobody would review a fill. To allow that, name it and add toolAutosave.';
  }
  if (!isSignalForm(form)) return undefined;
  if (Number(VERSION.major) < FIRST_WITH_SIGNAL_FORMS) {
    return `Signal Forms are served from Angular ${FIRST_WITH_SIGNAL_FORMS} on.`;
  }
  return node.has('formroot') || treeOf(view, form)
    ? undefined
    : 'its fields have no one root. Give it [toolForm].';
}

function isSignalForm({ node, controls }: Form): boolean {
  return node.has('formroot') || controls.some((each) => each.has('formfield'));
}

/** The attribute that tells the directive what the form is, where the element does not. */
function kindOf(view: View, form: Form): Attributes {
  const { node } = form;
  if (isSignalForm(form))
    return node.has('formroot', 'toolform') ? {} : { '[toolForm]': treeOf(view, form) };
  const isTemplateDriven = isForm(node) && node.holds((each) => each.has('ngmodel'));
  return node.has('formgroup', 'ngform') || isTemplateDriven ? {} : { toolGroup: '' };
}

/** The member that all of a Signal Form's fields come from, if the component makes it itself. */
function treeOf({ component: { code } }: View, { controls }: Form): string | undefined {
  const roots = controls
    .filter((each) => each.has('formfield'))
    .map((each) => rootOf(modelOf(each) ?? ''));
  const [tree, other] = new Set(roots.filter((name) => code.members.has(name)));
  return tree && !other && !code.isInput(tree) ? tree : undefined;
}

function savesAsItChanges(view: View, { node, controls, models }: Form): boolean {
  const watches = (path: string): boolean =>
    path.includes('.valueChanges') && models.some((model) => overlaps(path, model));
  const changeEvents = ({ outputs }: TemplateNode): string[] =>
    [...outputs.keys()].filter((event) => !event.endsWith('.enter'));
  const onChange = [
    ...view.flow.starts.filter(({ reads }) => [...reads].some(watches)),
    ...controls
      .filter((each) => !isFileInput(each))
      .map((each) => view.effectsOf(each, changeEvents(each))),
  ];
  // Beside a save button, a POST on a change is more often a look-up.
  const hasButton = hearsSubmit(node) || provenSaves(view, node, models).length > 0;
  return onChange.some(
    (effects) =>
      effects.sends('put', 'patch', 'delete') ||
      (effects.words.has('setItem') && !effects.requests.length && !hearsSubmit(node)) ||
      (!hasButton && view.flow.saves(effects)),
  );
}

/** Whether anything gives the form values that are not written in the source. */
function editsRecord(view: View, { models }: Form): boolean {
  const { code } = view.component;
  const roots = models.map(rootOf);
  const sources = [...view.flow.sourcesOf(roots)];
  const isGiven = (name: string): boolean => code.isInput(name) || code.isDialogData(name);
  const methods = [...code.members.keys()].filter((name) => code.bodyOf(name));
  const everything = [...view.flow.starts, ...methods.map((name) => view.effectsOfMember(name))];
  // A Signal Form is filled through the model that it was made from.
  const made = view.flow.starts.filter(
    ({ changes }) => changes.size === 1 && roots.some((root) => changes.has(root)),
  );
  const holders = [...roots, ...made.flatMap(({ reads }) => [...reads])];
  return (
    sources.some(isGiven) || everything.some(({ fills }) => holders.some((name) => fills.has(name)))
  );
}
