import { NgZone } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import { BUTTON, labelOf } from 'ngx-model-context/internal/see';
import { describeDialog, isShowing, shortLabel } from 'ngx-model-context/internal/see/reading';
import { Clock, elementsOf, Listeners } from 'ngx-model-context/internal/util';
import type { Action } from './action';
import type { Evidence } from './course';
import { Observation } from './observation';

/**
 * Ends a course with the evidence that is being gathered. If the app asks the user in a dialog of its
 * own, the agent is told so at once, and the course ends with what comes of the user's answer.
 */
export async function conclude(
  action: Action,
  seen: Observation,
  gathering: Promise<Evidence>,
  call: HandlerCall,
): Promise<void> {
  const clock = call.injector.get(Clock);
  let first: Evidence | undefined;
  const gathered = gathering.then((evidence) => (clock.wake(), (first = evidence)));
  let askedSince: number | undefined;
  // The app's own code may be waiting for the answer, and so never end.
  const isWaitingOnUser = (): boolean => {
    askedSince = !seen.work.isPending && seen.question() ? (askedSince ?? clock.now()) : undefined;
    return clock.now() - (askedSince ?? Infinity) >= clock.deadlines.announcement;
  };
  await Promise.race([gathered, clock.until(() => Boolean(first) || isWaitingOnUser(), Infinity)]);

  const isDecided =
    first &&
    (first.thrown ||
      first.errors ||
      first.endedWell === 'response' ||
      first.requests.some((each) => each.writes && each.failedStatus !== undefined));
  let question = isDecided ? undefined : seen.question();
  let last = seen;
  let later: Partial<Evidence> = {};
  const requests: Evidence['requests'][number][] = [];
  while (question) {
    last.stop();
    const { URL: url, title } = question.ownerDocument;
    action.dispatch({
      type: 'asked',
      page: { url, title, messages: [], dialog: describeDialog(question) },
    });
    const answer = await userAnswer(question, call);
    last = answer.seen;
    requests.push(...answer.evidence.requests);
    later = { ...answer.evidence, answered: { label: answer.label, page: last.report() } };
    question = requests.some((each) => each.writes && each.failedStatus !== undefined)
      ? undefined
      : last.question();
  }
  const evidence = await gathered;
  last.stop();
  action.dispatch({
    type: 'rested',
    evidence: { ...evidence, ...later, requests: [...evidence.requests, ...requests] },
  });
}

/** Waits until the user has closed the dialog, or has set off a write from it. Meanwhile nothing is wrapped. */
async function userAnswer(
  dialog: Element,
  call: HandlerCall,
): Promise<{ label?: string; seen: Observation; evidence: Evidence }> {
  const { injector } = call;
  const clock = injector.get(Clock);
  const listeners = new Listeners(injector.get(NgZone));
  let turn: { label?: string; seen: Observation } | undefined;
  listeners.on(dialog.ownerDocument, ['click', 'keydown'], (event) => {
    if (event.type === 'keydown' && !['Enter', 'Escape'].includes((event as KeyboardEvent).key))
      return;
    const path = elementsOf(event);
    const button =
      event.type === 'click' && path.includes(dialog)
        ? path.find((each) => each.matches(`${BUTTON}, a`))
        : undefined;
    turn ??= { seen: new Observation(call, dialog) };
    if (button) turn.label = shortLabel(labelOf(button)) || '(no label)';
    clock.wake();
  });
  try {
    for (;;) {
      await clock.until(() => Boolean(turn) || !isShowing(dialog), Infinity);
      const current = (turn ??= { seen: new Observation(call, dialog) });
      // The listeners of a real click have not all run yet.
      await new Promise<void>((done) => clock.after(0, done));
      await clock.until(
        () => (call.render(), !isShowing(dialog) || current.seen.hasBegun),
        clock.deadlines.reveal,
      );
      const evidence = await current.seen.rest();
      await clock.until(
        () => !isShowing(dialog),
        evidence.requests.length ? 0 : clock.deadlines.announcement,
      );
      const isOver =
        !isShowing(dialog) ||
        evidence.requests.some(({ writes }) => writes) ||
        current.seen.question();
      if (isOver) return { ...current, evidence };
      current.seen.stop();
      turn = undefined;
    }
  } finally {
    listeners.stop();
  }
}
