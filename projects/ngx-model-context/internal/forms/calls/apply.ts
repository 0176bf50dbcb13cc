import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import {
  Action,
  type Evidence,
  Observation,
  wasTurnedDown,
} from 'ngx-model-context/internal/outcome';
import { redact } from 'ngx-model-context/internal/see/reading';
import { changesIn } from '../journal/changes';
import type { Plan } from '../plan/plan';
import type { ServedForm } from '../served-form';
import { secretTexts } from '../survey/withheld';
import { fillForm } from './fill-form';
import { formErrors } from './form-errors';

const MAY_BE_SAVED = 'This form saves as it changes, so what was set may have been saved.';

/** A call on a form that saves as it changes. Nobody reviews it, and nothing can be taken back. */
export function apply(form: ServedForm, plan: Plan, call: HandlerCall): Action {
  const { view, journal, setting } = form;
  const toolName = setting.directive.toolname()!;
  const start = form.now();
  const times = { start, filled: undefined as number | undefined };
  journal.heardAt ??= start;
  const seen = new Observation(call, form.element);
  const action = new Action('apply', call, {
    toolName,
    waitMs: view.clock.deadlines.user,
    details: () => ({
      changes: changesIn(view.root, journal, times),
      page: call.isExposed
        ? undefined
        : redact(seen.report(), secretTexts(view.root, form.element)),
    }),
  });

  const enter = async (): Promise<CallFailure | undefined> => {
    await fillForm(form, plan, call, {
      start,
      usersSince: form.unsavedSince(),
      signal: call.signal,
      traffic: seen,
    });
    times.filled = form.now();
    call.emit('toolactivated');
    view.inZone(() => setting.directive.toolactivated.emit({ type: 'toolactivated', toolName }));
    const sent = new Set(journal.agentWrites().map(({ slot }) => slot.path.join('.')));
    const issues = formErrors(view.root).issues.filter(({ path }) => !path || sent.has(path));
    return issues.length
      ? call.failure('invalid_form', 'The form has errors. Send the corrections.', { issues })
      : undefined;
  };
  form.isInCall = true;
  void view.zone.runOutsideAngular(async () => {
    const failure = await enter().catch(call.toFailure);
    const evidence: Evidence = {
      ...(await seen.rest()),
      ...(failure && { stopped: withCaveat(failure) }),
    };
    action.dispatch({ type: 'rested', evidence });
    seen.stop();
    form.isInCall = false;
    journal.heardAt = form.now();
    if (failure || wasTurnedDown(action.course)) form.marks.show('cancelled');
    else form.saved(journal.mark());
  });
  return action;
}

function withCaveat(failure: CallFailure): CallFailure {
  return {
    ...failure,
    message: `${failure.message.replace(/ The form was not submitted[^.]*\./, '')} ${MAY_BE_SAVED}`,
  };
}
