import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import {
  Action,
  type Evidence,
  Observation,
  wasTurnedDown,
} from 'ngx-model-context/internal/outcome';
import { redact } from 'ngx-model-context/internal/see/reading';
import type { Plan } from '../plan/plan';
import { secretTexts } from '../survey/withheld';
import type { FormFill } from './fill-form';

const MAY_BE_SAVED = 'This form saves as it changes, so what was set may have been saved.';

/** A call on a form that saves as it changes. Nobody reviews it, and nothing can be taken back. */
export function apply(fill: FormFill, plan: Plan, call: HandlerCall): Action {
  const { form } = fill;
  const { view, setting } = form;
  const seen = new Observation(call, form.element);
  const action = new Action('apply', call, {
    toolName: setting.directive.toolname()!,
    waitMs: view.clock.deadlines.user,
    details: () => ({
      changes: fill.changes(),
      page: call.isExposed
        ? undefined
        : redact(seen.report(), secretTexts(view.root, form.element)),
    }),
  });

  const enter = async (): Promise<undefined> => {
    await fill.enter(plan, { signal: call.signal, traffic: seen });
    fill.noteFilled();
    fill.emit('toolactivated');
    const issues = fill.issues(plan);
    if (issues.length)
      throw call.failure('invalid_form', 'The form has errors. Send the corrections.', { issues });
  };
  void view.zone.runOutsideAngular(async () => {
    const failure = await enter().catch(call.toFailure);
    const evidence: Evidence = {
      ...(await seen.rest()),
      ...(failure && { stopped: withCaveat(failure) }),
    };
    action.dispatch({ type: 'rested', evidence });
    seen.stop();
    fill.end();
    form.journal.heard(form.now());
    if (failure || wasTurnedDown(action.course)) form.marks.show('cancelled');
    else form.saved(form.journal.mark());
  });
  return action;
}

function withCaveat(failure: CallFailure): CallFailure {
  return {
    ...failure,
    message: `${failure.message.replace(/ The form was not submitted[^.]*\./, '')} ${MAY_BE_SAVED}`,
  };
}
