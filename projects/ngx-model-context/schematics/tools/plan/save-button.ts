import { likelySave } from 'ngx-model-context/internal/advice';
import { sourceOf } from '../template/expressions';
import { areAlternatives, TemplateNode } from '../template/template-node';
import { Form } from './controls';
import { delivers } from './handlers';
import { okLabelFromCode, okLabelOf } from './ok-label';
import { Plan } from './plan';
import {
  CLOSES_WITH,
  hearsSubmit,
  Press,
  pressesNear,
  provenSaves,
  submitButtonsOf,
} from './saves';
import { View } from './view';
import { labelOf } from './wording';

/** Marks a form's save button where the template proves it and the library would not know it. */
export function planSave(plan: Plan, view: View, form: Form, name: string): void {
  const { node } = form;
  if (isMarked(view, node)) return;
  const submits = submitButtonsOf(view, node);
  const natives = hearsSubmit(node) ? nativeSaves(submits) : [];
  const saves: Press[] = natives.length
    ? natives.map((button) => ({ view, node: button, effects: view.effectsOf(button) }))
    : provenSaves(view, node, form.models);

  if (!saves.length) {
    const label = okLabelFromCode(view);
    if (label) return plan.mark(view, node, { toolSubmitLabel: label });
    if (hearsSubmit(node) && !node.holds(view.isButton) && !view.dialogOf(node)) return;
  } else if (saves.every((save) => save.view !== saves[0].view || isSameButton(saves[0], save))) {
    // The library takes a form's first submit button by itself.
    const isFirst =
      saves[0].node === submits[0] && (submits[0].has('type') || saves.length === submits.length);
    if (isFirst || saves.every((save) => markSave(plan, view, node, save, name))) return;
  }
  advise(plan, view, node, saves.length ? saves : pressesNear(view, node), name);
}

/** It has `toolSubmit` already, or a button elsewhere names the form by its id. */
function isMarked(view: View, form: TemplateNode): boolean {
  const id = form.attributes.get('id');
  const dialog = view.dialogOf(form);
  return view.root.holds((each) =>
    each.has('toolsubmit')
      ? form.contains(each) || (dialog?.contains(each) ?? false)
      : id !== undefined && each.tag === 'button' && each.attributes.get('form') === id,
  );
}

/** Those that say that they submit, else those that do nothing but that. */
function nativeSaves(submits: readonly TemplateNode[]): TemplateNode[] {
  const typed = submits.filter((each) => each.has('type'));
  const plain = submits.filter(
    (each) => !each.outputs.size && !each.has(...CLOSES_WITH, 'routerlink'),
  );
  return typed.length ? typed : plain;
}

/** Two buttons are one if only one shows at a time, or if they do the same. */
function isSameButton(a: Pick<Press, 'node' | 'event'>, b: Pick<Press, 'node' | 'event'>): boolean {
  if (a.node === b.node) return a.event === b.event;
  const handlers = ({ outputs }: TemplateNode): string => [...outputs.values()].join();
  const [one, other] = [a, b].map(({ node }) => sourceOf(node.parent!.expression));
  const areOpposites = one === `!${other}` || other === `!${one}`;
  return areAlternatives(a.node, b.node) || areOpposites || handlers(a.node) === handlers(b.node);
}

/** Whether it could be marked. */
function markSave(plan: Plan, view: View, form: TemplateNode, save: Press, name: string): boolean {
  const { node, event } = save;
  if (!event) return markButton(plan, save.view, node, form.contains(node) ? '' : name);
  if (node.tag === 'nz-modal') {
    const label = event === 'nzonok' ? okLabelOf(save.view, node) : undefined;
    plan.mark(view, form, { toolSubmitLabel: label });
    return label !== undefined;
  }

  const frame = save.view.viewAt(node)!;
  const emitsEvent = (button: TemplateNode): boolean =>
    [...frame.effectsOf(button).emits].some((output) => output.toLowerCase() === event);
  const buttons = frame.root.findAll((each) => frame.isButton(each) && emitsEvent(each));
  return (
    buttons.length > 0 &&
    buttons.every((each) => isSameButton({ node: buttons[0] }, { node: each })) &&
    buttons.every((each) => markButton(plan, frame, each, save.view.isDialog(node) ? '' : name))
  );
}

/** With no name it serves the form that it is in, or its dialog's. One button may have several. */
function markButton(plan: Plan, view: View, button: TemplateNode, name: string): boolean {
  if (button.has('toolsubmit')) return button.attributes.get('toolsubmit') === name;
  const names = `${plan.planned(view, button, 'toolSubmit') ?? ''} ${name}`;
  plan.mark(view, button, { toolSubmit: names.trim() });
  return plan.isInScope(view.component);
}

function advise(
  plan: Plan,
  view: View,
  form: TemplateNode,
  presses: readonly Press[],
  name: string,
): void {
  const mayHandOn = ({ node, effects }: Press): boolean =>
    plan.planned(view, node, 'toolAdd') === undefined &&
    (!node.outputs.size || node.has('disabled') || effects.callsUnknown || delivers(view, effects));
  const candidates = presses.filter((each) => !each.event && each.view === view && mayHandOn(each));
  const likely = likelySave(candidates.map(({ node }) => ({ label: labelOf(view, node), node })));
  const attribute = likely && form.contains(likely.node) ? 'toolSubmit' : `toolSubmit="${name}"`;
  const advice = likely?.label
    ? `If it is "${likely.label}", give that ${attribute}.`
    : `Give it ${attribute}.`;
  plan.leave(
    view,
    likely?.node ?? form,
    `The save button of ${name}`,
    `the template does not show which it is. ${advice}`,
  );
}
