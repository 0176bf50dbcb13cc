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

/** The button that most likely saves, and the attribute that would say so. */
export function likelySave({ buttons, setting }: ServedForm): {
  button?: HTMLElement;
  attribute: string;
} {
  const candidates = buttons
    .candidates()
    .filter((each) => !/^(cancel|close|back|reset|clear|delete|remove)\b/i.test(labelOf(each)));
  const isNamedSo = (each: Element): boolean =>
    /save|submit|create|update|apply|confirm|send|\bok\b/i.test(labelOf(each));
  const button = candidates.findLast(isNamedSo) ?? candidates.at(-1);
  const isBare = button && buttons.servesBare(button);
  return {
    button,
    attribute: isBare ? 'toolSubmit' : `toolSubmit="${setting.directive.toolname()}"`,
  };
}

export function saveAdvice(form: ServedForm): string {
  const { button, attribute } = likelySave(form);
  return button
    ? `it is not known which button saves. If it is "${labelOf(button)}", mark that with ${attribute}.`
    : `it is not known which button saves. Mark that one with ${attribute}, or the form with toolAutosave if it saves as it changes.`;
}

/** Tells the developer, after a survey, which attributes the form still needs. */
export function advise(form: ServedForm): void {
  const { view, warn, element } = form;
  for (const [key, field] of view.survey.layout.keyless) {
    const what = key
      ? `several controls are called "${key}"`
      : `a <${field.bindings()[0]?.element.localName}> has no name or label`;
    warn(`${what}, and so left out. Give each a toolparamname, or toolIgnore.`);
  }
  if (advised.has(form)) return;
  advised.add(form);
  // A dialog's frame may come after its content.
  view.clock.after(view.clock.deadlines.reveal, () => {
    if (element.isConnected && lacksSaveButton(form)) warn(saveAdvice(form));
  });
}
