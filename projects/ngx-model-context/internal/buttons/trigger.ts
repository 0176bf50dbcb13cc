import { DebugNode } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import {
  BUTTON,
  findAll,
  isDisplayed,
  isIgnored,
  pressTargetOf,
} from 'ngx-model-context/internal/see';
import type { Button } from './button';

const SPLIT_BUTTON = 'p-splitbutton, p-split-button';
const BOX = 'input:is([type=checkbox], [type=radio]), [role=checkbox], [role=switch], [role=radio]';
const CONTROL = `${BUTTON}, a[href], ${BOX}`;

/** What a person presses for a button tool. On a mere holder, such as a cell, that is the control in it. */
export function triggerOf({ element, inputs }: Button, call: HandlerCall): HTMLElement {
  // PrimeNG's split button is an action beside a menu.
  const half = inputs.toolMenu() ? '.p-splitbutton-dropdown' : '.p-splitbutton-button';
  const [ownHalf] = element.matches(SPLIT_BUTTON) ? findAll(element, half) : [];
  if (ownHalf) return ownHalf;
  const target = pressTargetOf(element);
  if (target.matches(`${CONTROL}, a, label`)) return target;
  const controls = findAll(element, CONTROL).filter(
    (each) => !each.parentElement?.closest(BOX) && !isIgnored(each),
  );
  const [first] = controls;
  const labels = controls.map((each) => (each as HTMLInputElement).labels?.[0] ?? each);
  const wordsOf = (parts: Element[]): string =>
    parts.map((part) => part.textContent.replace(/\s/g, '')).join('');
  const holdsNothingElse = wordsOf([element]) === wordsOf(labels);
  // A cell often listens, only to keep its box's click from the row.
  if (controls.length === 1 && first.matches(BOX) && holdsNothingElse)
    return isDisplayed(first) ? first : labels[0];

  const isHeard = [element, ...findAll(element, '*')].some(
    (part) => !controls.some((each) => each.contains(part)) && listensForPress(part),
  );
  const mayMeanControl = holdsNothingElse || controls.some((each) => each.matches(BOX));
  if (!first || isHeard || !mayMeanControl) return element;
  const message = 'The button only holds other controls, so ask the user to press the right one.';
  throw call.failure('not_writable', `Nothing was pressed. ${message}`);
}

function listensForPress(element: Element): boolean {
  return new DebugNode(element).listeners.some(({ name }) =>
    /^(click|(mouse|pointer)(down|up))$/.test(name),
  );
}
