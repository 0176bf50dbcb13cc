import {
  inputsOf,
  isDisabled,
  isDisplayed,
  isPresent,
  isVisible,
  type Labels,
} from 'ngx-model-context/internal/see';
import type { ControlContext, Lock } from './control';

const READONLY = '[readonly], [aria-readonly=true]';

/** Whether the user could change this control, as far as its attributes say. */
export function isUsable(element: HTMLElement): boolean {
  return isPresent(element) && !attributeLock(element);
}

/** What the DOM and the styles say against using a control. */
export function domLock(
  element: HTMLElement,
  { labels, isFolded }: ControlContext,
  { ignoresReadonly = false } = {},
): Lock | undefined {
  const lock = attributeLock(element, ignoresReadonly);
  if ((lock && lock !== 'readonly') || isFolded(element)) return lock;
  return isPresent(element) && (isVisible(element) || hasStandIn(element, labels))
    ? lock
    : 'hidden';
}

function attributeLock(element: HTMLElement, ignoresReadonly = false): Lock | undefined {
  if (isDisabled(element, 'field')) return 'disabled';
  if (element.matches('input[type=hidden]')) return 'absent';
  const inputs = inputsOf(element);
  const isReadonly =
    element.matches(READONLY) ||
    (inputs.length > 0 && inputs.every((each) => each.matches(READONLY)));
  return isReadonly && !ignoresReadonly ? 'readonly' : undefined;
}

/** A styled checkbox is clicked through its label, and a styled select through the widget after it. */
function hasStandIn(element: HTMLElement, labels: Labels): boolean {
  if (element.localName === 'select') {
    const widget = element.nextElementSibling;
    const chooser = '[role=combobox], [aria-haspopup]';
    return Boolean(widget?.matches(`${chooser}, :has(${chooser})`) && isVisible(widget));
  }
  if (!element.matches('[type=checkbox], [type=radio], [type=range]')) return false;
  if (labels.labelsOf(element).some((label) => label && isVisible(label))) return true;
  // A transparent input that lies over its picture takes the clicks itself.
  const { width, right } = element.getBoundingClientRect();
  return isDisplayed(element) && width > 1 && right > 0 && isVisible(element.parentElement!);
}
