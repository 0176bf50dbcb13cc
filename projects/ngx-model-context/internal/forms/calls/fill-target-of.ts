import { ChangeDetectorRef, DebugNode } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import { outOfReach } from 'ngx-model-context/internal/act';
import type { CallRecord } from 'ngx-model-context/internal/outcome';
import { partOf } from 'ngx-model-context/internal/kits/controls';
import { modalOver } from 'ngx-model-context/internal/see';
import type { FillTarget } from '../fill/fill-target';
import { beginBatch } from './begin-batch';
import type { CalledForm } from './called-form';
import { allSlots } from '../survey/slot';
import type { FillPresses } from './fill-presses';
import { formErrors } from './form-errors';

interface Setting {
  readonly presses: FillPresses;
  readonly signal: { readonly aborted: boolean };
  readonly record: CallRecord;
}

/** A served form, as one call's fill needs it. */
export function fillTargetOf(
  { view, element, input }: CalledForm,
  call: HandlerCall,
  { presses, signal, record }: Setting,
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
    presses,
    beginBatch: (ahead) => beginBatch(view.model, ahead),
    update: (depth) => view.update(call, depth),
    inZone(work) {
      input.isEntering = true;
      try {
        return view.inZone(work);
      } finally {
        input.isEntering = false;
      }
    },
    async settle(isMet) {
      const start = clock.now();
      const isLate = (): boolean => clock.now() - start >= clock.deadlines.reveal;
      const hasEnded = async (): Promise<boolean> => {
        await view.update(call, 'everything');
        return !record.isPending && (isLate() || (isMet() && !isMoving()));
      };
      await clock.until(hasEnded, clock.deadlines.loading, signal);
      presses.settled();
      return isMet();
    },
    async withoutSurveys(work) {
      survey.isPaused = true;
      try {
        await work();
      } finally {
        survey.isPaused = false;
      }
    },
    async settleQuickly(isMet) {
      const start = clock.now();
      const hasEnded = (): boolean => {
        call.render();
        return !record.isPending && (isMet() || clock.now() - start >= clock.deadlines.reveal);
      };
      await clock.until(hasEnded, clock.deadlines.loading, signal);
      presses.settled();
      return isMet();
    },
    outlivesControl({ field, elements: [control] }) {
      if (!view.model.settlesAfterRender && !survey.layout.loose.has(field)) return true;
      // `[(ngModel)]` keeps it in the component, which lives on if the form is in its template too.
      const { listeners } = new DebugNode(control);
      const isKept = listeners.some(({ name }) => name === 'ngModelChange');
      const owner = templateOwnerOf(element);
      return isKept && owner !== undefined && templateOwnerOf(control) === owner;
    },
  };
}

/** A linear stepper holds on to a step that has errors, and a tab may ask about unsaved changes. */
export function stuckBefore(
  label: string,
  { view, element }: CalledForm,
  call: HandlerCall,
): unknown {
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

/** The component in whose template an element stands. A host's own component is not that. */
function templateOwnerOf(element: Element): unknown {
  const { componentInstance, injector } = new DebugNode(element);
  const isHost = partOf(element).component !== undefined;
  if (!isHost) return componentInstance;
  return (injector.get(ChangeDetectorRef, null, { skipSelf: true }) as { context?: unknown })
    ?.context;
}
