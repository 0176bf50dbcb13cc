import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import { outOfReach, press } from 'ngx-model-context/internal/act';
import type { Traffic } from 'ngx-model-context/internal/outcome';
import { inputsOf, isInReach, whyUnpressable } from 'ngx-model-context/internal/see';
import { Listeners } from 'ngx-model-context/internal/util';
import type { Filter } from '../api/filter';
import { changesIn } from '../journal/changes';
import { changesSomething, check } from '../plan/check';
import type { ServedForm } from '../served-form';
import { fillForm } from './fill-form';
import { formErrors } from './form-errors';

export async function enterFilter(
  form: ServedForm,
  values: object,
  call: HandlerCall,
  traffic: Traffic,
): ReturnType<Filter['enter']> {
  const { view, journal, input, buttons, element } = form;
  await view.update(call);
  if (!isInReach(element))
    throw outOfReach(element, 'The search controls are not shown to the user now.', call);
  const underFilter = (failure: CallFailure): never => {
    const issues = failure.issues?.map(({ path, message }) => ({
      path: `filter.${path}`,
      message,
    }));
    throw issues
      ? call.failure(
          failure.code,
          'The filter was not applied. Correct the issues and call again.',
          { issues },
        )
      : failure;
  };
  const plan = await check(view.survey, values, call).catch(underFilter);
  const changed = plan.steps.filter((step) => step.do === 'write').filter(changesSomething);
  const isInUse = changed.some(
    ({ slot }) =>
      input.isTypingIn(slot) ||
      (journal.holdsUsers(slot, 0) &&
        slot.elements.some(
          (each) => each.matches(':focus-within') && each.ownerDocument.hasFocus(),
        )),
  );
  if (isInUse)
    throw call.failure(
      'busy',
      'The user is typing in the search. Read the list as it is, or ask them.',
    );

  const start = form.now();
  await fillForm(form, plan, call, {
    start,
    usersSince: Infinity,
    signal: call.signal,
    traffic,
  }).catch(underFilter);
  const { changedByApp } = changesIn(view.root, journal, { start, filled: form.now() });
  journal.saved(journal.mark());
  const { issues } = formErrors(view.root);
  const own = issues.filter(({ path }) => Object.hasOwn(values, path));
  if (own.length) underFilter(call.failure('invalid_input', '', { issues: own }));

  const search = buttons.save()?.element;
  if (search && whyUnpressable(search))
    throw call.failure('not_writable', 'The filter is filled in, and its button is disabled.');
  if (search) withoutPageLoad(form, () => press(search));
  return { hasChanged: changed.length > 0, wasSubmitted: Boolean(search), changedByApp };
}

export function pressEnter(form: ServedForm): void {
  const box = inputsOf(form.element).find((each) =>
    each.matches('[type=search], [type=text], input:not([type])'),
  );
  const init = {
    key: 'Enter',
    code: 'Enter',
    keyCode: 13,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  for (const type of ['keydown', 'keypress', 'keyup'])
    box?.dispatchEvent(new KeyboardEvent(type, init));
  const { element } = form;
  if (box && element instanceof HTMLFormElement)
    withoutPageLoad(form, () => element.requestSubmit());
}

/** A form that no handler takes would load a page. */
function withoutPageLoad({ view, element }: ServedForm, submit: () => void): void {
  const listeners = new Listeners(view.zone);
  listeners.on(element.ownerDocument, ['submit'], (event) => event.preventDefault(), {
    capture: false,
  });
  view.inZone(submit);
  listeners.stop();
}
