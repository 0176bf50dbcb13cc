import { DebugNode } from '@angular/core';
import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import {
  allowPress,
  allowUse,
  outOfReach,
  pressKey,
  submitDirectly,
  textBoxIn,
  withoutPageLoad,
} from 'ngx-model-context/internal/act';
import type { CallRecord } from 'ngx-model-context/internal/outcome';
import { BUTTON, isInReach, withAncestors } from 'ngx-model-context/internal/see';
import { whyUnpressable } from 'ngx-model-context/internal/see/reading';
import type { Filter } from '../api/filter';
import { changesSomething, check } from '../plan/check';
import type { ServedForm } from '../served-form';
import { type CalledForm, calledForm } from './called-form';
import { FormFill, requireFieldsFree } from './fill-form';
import { takeBackAll } from './take-back';

const SEARCH_BOX =
  '[type=search], [role=searchbox], [enterkeyhint=search], [inputmode=search], :is(search, [role=search]) *';
const NEEDS_ENTER =
  'The filter was not applied: its box waits for Enter, which may add or save something. Ask the user to search. The app can allow it with toolSubmit on the box.';

/** Fills a list's search controls, and sets the search off where the app has marked the way. */
export async function enterFilter(
  served: ServedForm,
  values: object,
  call: HandlerCall,
  record: CallRecord,
): ReturnType<Filter['enter']> {
  const form = calledForm(served);
  const { view, journal, element } = form;
  await view.update(call);
  if (!isInReach(element))
    throw outOfReach(element, 'The search controls are not shown to the user now.', call);
  const underFilter = (failure: CallFailure): never => {
    const issues = failure.issues?.map((issue) => ({ ...issue, path: `filter.${issue.path}` }));
    const message = 'The filter was not applied. Correct the issues and call again.';
    throw issues ? call.failure(failure.code, message, { issues }) : failure;
  };
  const plan = await check(view.survey, values, call).catch(underFilter);
  requireFieldsFree(form, plan, call);
  const hasChanged = plan.steps.some((step) => step.do === 'write' && changesSomething(step));

  // Only this call's values can be taken back.
  journal.saved(journal.mark());
  const fill = new FormFill(form, call, 'filter');
  try {
    await fill.enter(plan, { signal: call.signal, record }).catch(underFilter);
    fill.noteFilled();
    const { changedByApp } = fill.changes();
    const issues = fill.issues(plan);
    if (issues.length) underFilter(call.failure('invalid_input', '', { issues }));
    return { hasChanged, changedByApp, wasSubmitted: await submit(form, call) };
  } finally {
    fill.end();
  }
}

/** For a filter whose values have set nothing off. Enter goes only to a box that is known to search. */
export async function pressEnter(served: ServedForm, call: HandlerCall): Promise<void> {
  const form = calledForm(served);
  const boxes = form.journal
    .agentEdits()
    .flatMap(({ slot }) => (slot.kind === 'value' && !slot.type?.choices ? slot.elements : []))
    .flatMap((element) => textBoxIn(element) ?? [])
    .filter((box) => box.localName === 'input');
  const searchBox = boxes.find((box) => box.matches(SEARCH_BOX));
  if (searchBox) return enterIn(searchBox, form, call);
  if (boxes.every((box) => searchesAsTyped(box, form.element))) return;
  takeBackAll(form);
  throw call.failure('not_writable', NEEDS_ENTER);
}

/** Presses the Search button, or Enter in the box that has `toolSubmit`. It gives whether there is one. */
async function submit(form: CalledForm, call: HandlerCall): Promise<boolean> {
  const marked = form.buttons.save()?.element;
  if (!marked) return false;
  const box = marked.matches(BUTTON) ? undefined : textBoxIn(marked);
  if (box) {
    await enterIn(box, form, call);
    return true;
  }
  if (whyUnpressable(marked))
    throw call.failure('not_writable', 'The filter is filled in, and its button is disabled.');
  const press = await allowPress(call, marked);
  withoutPageLoad(marked, call.injector, () => form.view.inZone(press));
  return true;
}

async function enterIn(box: HTMLElement, { view }: CalledForm, call: HandlerCall): Promise<void> {
  await allowUse(call, box);
  const isOwnForm = (box as HTMLInputElement).form === view.element;
  withoutPageLoad(box, call.injector, () =>
    view.inZone(() => {
      if (pressKey(box, 'Enter') && isOwnForm) submitDirectly(view.element);
    }),
  );
}

/** Whether the app hears the typing and not Enter. Then the same rows are the filter's answer. */
function searchesAsTyped(box: HTMLElement, filter: Element): boolean {
  const around = withAncestors(box);
  const heard = around
    .slice(0, around.indexOf(filter) + 1)
    .flatMap((element) => new DebugNode(element).listeners.map(({ name }) => name.toLowerCase()));
  const hearsEnter = heard.some((name) =>
    /^(key(down|press|up)($|.*\.enter)|ngsubmit$)/.test(name),
  );
  return heard.some((name) => ['input', 'change'].includes(name)) && !hearsEnter;
}
