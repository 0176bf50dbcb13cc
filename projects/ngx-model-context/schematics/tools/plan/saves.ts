import { soundsUnlikeSave } from 'ngx-model-context/internal/advice';
import { Effects } from '../code/effects';
import { overlaps, pathsIn, rootOf } from '../template/expressions';
import { isForm, isLoop, isTable } from '../template/kinds';
import { TemplateNode } from '../template/template-node';
import { delivers, sendsOn } from './handlers';
import { View } from './view';
import { labelOf } from './wording';

export const SUBMITS = ['ngsubmit', 'submit'];
export const CLOSES_WITH = ['mat-dialog-close', 'matdialogclose'];

const WHOLE = ['value', 'getRawValue', 'valid', 'invalid'];

/** A press that may be a form's save. */
export interface Press {
  readonly view: View;
  /** A button, or a dialog or frame whose own button it is. */
  readonly node: TemplateNode;
  /** The frame's event for that button. */
  readonly event?: string;
  readonly effects: Effects;
}

export function hearsSubmit(form: TemplateNode): boolean {
  return form.has('formroot') || SUBMITS.some((event) => form.outputs.has(event));
}

/** The buttons in a `<form>` that make the browser submit it. */
export function submitButtonsOf(view: View, form: TemplateNode): TemplateNode[] {
  const submits = (node: TemplateNode): boolean =>
    node.attributes.get('type') === 'submit' || (node.tag === 'button' && !node.has('type'));
  return form.tag === 'form' ? form.findAll((node) => view.isButton(node) && submits(node)) : [];
}

/** The presses that the code shows to take a form's values and hand them on. */
export function provenSaves(view: View, form: TemplateNode, models: readonly string[]): Press[] {
  const submit = view.effectsOf(form, SUBMITS);
  const [submitMethod] = submit.methods;
  const savesForm = (effects: Effects): boolean =>
    submitMethod === undefined
      ? delivers(view, effects) && takes([...effects.reads], models)
      : effects.methods.has(submitMethod);

  const own = pressesNear(view, form)
    .filter(maySave)
    .filter(({ node, effects }) => {
      if (submitMethod !== undefined) return savesForm(effects);
      const closing = CLOSES_WITH.flatMap((name) => pathsIn(node.inputs.get(name)));
      return (
        savesForm(effects) ||
        takes(closing, models) ||
        (node.outputs.size > 0 && waitsForValid(node, models)) ||
        [...submit.emits].some((name) => effects.emits.has(name)) ||
        isSavedByParent(view, effects, models)
      );
    });
  // Of several, the form's own is the one that sends, and then the one that its values enable.
  const isGuarded = ({ node }: Press): boolean => {
    const guard = view.flow.behind(view.namesIn(node.inputs.get('disabled')));
    return models.some((model) => guard.has(rootOf(model)));
  };
  if (own.length)
    return preferring(
      preferring(own, ({ effects }) => sendsOn(view, effects)),
      isGuarded,
    );

  // The form may be a component of its own, whose method the parent's button calls.
  const isSaveMethod = (name: string): boolean => savesForm(view.effectsOfMember(name));
  return view.uses().flatMap((use) =>
    pressesNear(use.view, use.node)
      .filter(maySave)
      .filter(({ effects }) =>
        effects.callsOnOthers.some(
          ({ owner, name }) => owner === view.component.code.declaration && isSaveMethod(name),
        ),
      ),
  );
}

/** The buttons in a form and in the rest of its dialog or page, less those of lists and other forms. */
export function pressesNear(view: View, form: TemplateNode): Press[] {
  const dialog = form.closest(view.isDialog);
  const footer = pathsIn(dialog?.inputs.get('nzfooter'));
  const isFooter = ({ references }: TemplateNode): boolean =>
    references.some((name) => footer.includes(name));
  const isElsewhere = (each: TemplateNode): boolean =>
    !each.contains(form) &&
    (isLoop(each) || isTable(each) || (isForm(each) && !form.contains(each)));
  const buttons = view.root.findAll(
    (node) =>
      view.isButton(node) &&
      (node.closest(view.isDialog) === dialog || node.closest(isFooter) !== undefined) &&
      !node.closest(isElsewhere),
  );
  const frames = form.ancestors().filter((each) => each.tag === 'nz-modal' || view.viewAt(each));
  return [
    ...buttons.map((node) => ({ view, node, effects: view.ownEffectsOf(node) })),
    ...frames.flatMap((node) =>
      [...node.outputs.keys()].map((event) => ({
        view,
        node,
        event,
        effects: view.ownEffectsOf(node, [event]),
      })),
    ),
  ];
}

function preferring(presses: Press[], test: (press: Press) => boolean): Press[] {
  return presses.some(test) ? presses.filter(test) : presses;
}

function maySave({ view, node, event, effects }: Press): boolean {
  const onlyDeletes = effects.sends('delete') && !effects.sends('post', 'put', 'patch');
  return !onlyDeletes && (event !== undefined || !soundsUnlikeSave(labelOf(view, node)));
}

function waitsForValid(button: TemplateNode, models: readonly string[]): boolean {
  const guard = pathsIn(button.inputs.get('disabled'));
  return models.some(
    (model) => guard.includes(`${model}.invalid`) || guard.includes(`${model}.valid`),
  );
}

/** The parent gave the form, and saves when it hears of this press. */
function isSavedByParent(view: View, { emits }: Effects, models: readonly string[]): boolean {
  const outputs = [...emits].map((name) => name.toLowerCase());
  const saves = (use: { view: View; node: TemplateNode }): boolean =>
    use.view.ownEffectsOf(use.node, outputs).sends('post', 'put', 'patch');
  const isGiven = models.some((model) => view.component.code.isInput(rootOf(model)));
  return isGiven && outputs.length > 0 && view.uses().some(saves);
}

/** Whether these reads take a whole form, or enough of its fields to be no helper of one field. */
function takes(reads: readonly string[], models: readonly string[]): boolean {
  const wholes = models.flatMap((model) => [
    ...WHOLE.flatMap((member) => [`${model}.${member}`, `${model}.form.${member}`]),
    ...(models.length === 1 ? [model] : []),
  ]);
  const isOfText = (path: string): boolean => path === `${models[0]}.trim`;
  const holdsModel = (path: string): boolean =>
    models.some((model) => model.startsWith(`${path}.`));
  const fields = reads.filter((path) => models.some((model) => overlaps(path, model)));
  return (
    reads.some((path) => wholes.includes(path) || holdsModel(path)) ||
    new Set(fields).size > 1 ||
    (models.length === 1 && fields.some(isOfText))
  );
}
