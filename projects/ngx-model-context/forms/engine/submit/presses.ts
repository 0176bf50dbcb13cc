import { redact } from 'ngx-model-context/internal/page';
import { elementsOf } from '../listeners';
import type { ServedForm } from '../served-form';
import { BUTTON, labelOf } from './buttons';

const MAX_LABEL_LENGTH = 100;

/** A press of a button other than the save button. */
export interface Press {
  readonly label: string;
  /** With no known save button, any but a reset button may have been the one that saves. */
  readonly mayHaveSaved: boolean;
}

/** What a click means to a form, if anything. */
export function pressOf(click: Event, form: ServedForm): 'save' | Press | undefined {
  const { buttons } = form;
  const path = elementsOf(click);
  const button = path.find((each) => each.matches(`${BUTTON}, [toolsubmit]`));
  if (!button) return undefined;
  const save = buttons.save()?.element;
  if (save && path.includes(save)) return 'save';
  if (buttons.isOfControl(button) || (save && !buttons.isNear(button))) return undefined;
  return {
    label: pressedLabel(button, form),
    mayHaveSaved: !save && !button.matches('[type=reset]'),
  };
}

export function pressedLabel(button: Element, form: ServedForm): string {
  return redact(labelOf(button), form.unofferedTexts()).slice(0, MAX_LABEL_LENGTH);
}
