import { likelySave } from 'ngx-model-context/internal/advice';
import { labelOf } from 'ngx-model-context/internal/see';
import type { ServedForm } from './served-form';

const advised = new WeakSet<ServedForm>();

/** Whether an agent's submit would find no button to press, or no handler to hear it. */
export function lacksSaveButton({ buttons, view, setting }: ServedForm): boolean {
  const save = buttons.save();
  if (setting.directive.toolAutosave() || view.survey.layout.sections?.unseen.length) return false;
  if (save) return !save.isCertain;
  const isUnheard =
    !view.model.runAction && view.model.swallowsSubmit() && buttons.candidates().length > 0;
  return isUnheard || !buttons.maySubmitDirectly();
}

export function saveAdvice({ buttons, setting }: ServedForm): string {
  const likely = likelySave(
    buttons.candidates().map((button) => ({ button, label: labelOf(button) })),
  );
  const isBare = likely && buttons.servesBare(likely.button);
  const attribute = isBare ? 'toolSubmit' : `toolSubmit="${setting.directive.toolname()}"`;
  return likely
    ? `it is not known which button saves. If it is "${likely.label}", mark that with ${attribute}.`
    : `it is not known which button saves. Mark that one with ${attribute}, or the form with toolAutosave if it saves as it changes.`;
}

/** Tells the developer, after a survey, which attributes the form still needs. */
export function advise(form: ServedForm): void {
  const { view, warn, element } = form;
  for (const [key, field] of view.survey.layout.keyless) {
    const what = key
      ? `several controls are called "${key}"`
      : `a <${field.bindings()[0]?.element.localName}> has no name or label`;
    warn(
      `${what}, and so left out. Give each a toolparamname, or toolIgnore. A set of radios takes one name for all.`,
    );
  }
  if (advised.has(form)) return;
  advised.add(form);
  // A dialog's frame may come after its content.
  view.clock.after(view.clock.deadlines.reveal, () => {
    if (element.isConnected && lacksSaveButton(form)) warn(saveAdvice(form));
  });
}
