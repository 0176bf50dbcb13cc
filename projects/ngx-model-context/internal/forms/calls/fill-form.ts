import type { HandlerCall } from 'ngx-model-context/internal';
import { outOfReach, press } from 'ngx-model-context/internal/act';
import type { Traffic } from 'ngx-model-context/internal/outcome';
import { modalOver } from 'ngx-model-context/internal/see';
import { Listeners } from 'ngx-model-context/internal/util';
import { Fill } from '../fill/fill';
import type { FillHooks, FillTarget } from '../fill/fill-target';
import type { Plan } from '../plan/plan';
import type { ServedForm } from '../served-form';
import { allSlots } from '../survey/slot';
import { formErrors } from './form-errors';

type Setting = Pick<FillHooks, 'start' | 'usersSince' | 'signal'> & { readonly traffic: Traffic };

/** Enters a call's values. It gives the paths of the fields that it came upon, and had no value for. */
export async function fillForm(
  form: ServedForm,
  plan: Plan,
  call: HandlerCall,
  setting: Setting,
): Promise<string[]> {
  const { input, journal, buttons } = form;
  const { start, usersSince, signal, traffic } = setting;
  const fill = new Fill(targetOf(form, call, setting), call, {
    ...{ journal, signal, start, usersSince },
    isUsers: (field) => {
      input.bookGesture();
      const isComposing = input.composing?.some((slot) => slot.field === field);
      return isComposing || journal.wasEditedByUser(field, start);
    },
    isLoading: () => traffic.work.isPending,
    saveButton: () => buttons.lastSave(),
    stuck: (label) => stuckBefore(label, form, call),
  });
  input.writers++;
  try {
    return await fill.run(plan);
  } finally {
    input.writers--;
  }
}

function targetOf(
  { view, element, input }: ServedForm,
  call: HandlerCall,
  { signal, traffic }: Setting,
): FillTarget {
  const { clock, survey } = view;
  const isMoving = (): boolean =>
    (element.getAnimations?.({ subtree: true }) ?? []).some(
      (each) => each.playState === 'running' && each.effect?.getTiming().iterations !== Infinity,
    );
  return {
    get root() {
      return survey.root;
    },
    get sections() {
      return survey.layout.sections;
    },
    model: view.model,
    clock,
    update: (depth) => view.update(call, depth),
    inZone(work) {
      input.isEntering = true;
      try {
        return view.inZone(work);
      } finally {
        input.isEntering = false;
      }
    },
    press(button) {
      // An app's Add button may lack a type, and so submit.
      const listeners = new Listeners(view.zone);
      listeners.on(
        element.ownerDocument,
        ['submit'],
        (event) => (event.preventDefault(), event.stopImmediatePropagation()),
      );
      view.inZone(() => press(button));
      listeners.stop();
    },
    async settle(isMet) {
      const start = clock.now();
      const isLate = (): boolean => clock.now() - start >= clock.deadlines.reveal;
      const hasEnded = async (): Promise<boolean> => {
        await view.update(call, 'everything');
        return !traffic.work.isPending && (isLate() || (isMet() && !isMoving()));
      };
      await clock.until(hasEnded, clock.deadlines.loading, signal);
      return isMet();
    },
  };
}

/** A linear stepper holds on to a step that has errors, and a tab may ask about unsaved changes. */
function stuckBefore(label: string, { view, element }: ServedForm, call: HandlerCall): unknown {
  const { sections } = view.survey.layout;
  const folded = allSlots(view.root).filter(
    ({ elements }) => elements.length && elements.every((each) => sections!.isFolded(each)),
  );
  const issues = formErrors(view.root).issues.filter(
    ({ path }) => !folded.some((slot) => slot.path.join('.') === path),
  );
  const state = `"${label.slice(0, 100)}" did not open. The form was not submitted, and keeps the values.`;
  if (modalOver(element)) return outOfReach(element, state, call);
  return issues.length
    ? call.failure(
        'invalid_form',
        `${state} Correct the issues, and send the later values again.`,
        { issues },
      )
    : call.failure('not_writable', `${state} Ask the user to go on from here.`);
}
