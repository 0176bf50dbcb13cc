import { isAgentActing } from 'ngx-model-context/internal/act';
import { BUTTON, labelOf } from 'ngx-model-context/internal/see';
import { isShowing, shortLabel } from 'ngx-model-context/internal/see/reading';
import { elementsOf, Listeners } from 'ngx-model-context/internal/util';
import type { CallRecord } from './call-record';
import type { DialogAnswer } from './evidence';
import { nextTask } from './next-task';
import { whenPage } from './page-changes';

/** One try of the user's at a dialog. `at` is the record's mark. */
export interface Turn {
  closedBy: DialogAnswer['closedBy'];
  label?: string;
  readonly at: number;
}

/**
 * Waits until the user has closed a dialog, or has set off a write or another dialog from it, and the
 * page has come to rest. The record watches only from their click or key on.
 */
export async function awaitUserAnswer(
  dialog: Element,
  record: CallRecord,
  began: () => void,
): Promise<Turn> {
  const { clock, zone, call } = record;
  const document = dialog.ownerDocument;
  const listeners = new Listeners(zone);
  let turn: Turn | undefined;
  let wake: (value: unknown) => void;
  const begin = (closedBy: Turn['closedBy']): Turn => {
    record.start(dialog);
    began();
    return { closedBy, at: record.mark() };
  };
  listeners.on(document, ['click', 'keydown'], (event) => {
    const { key } = event as KeyboardEvent;
    if (event.type === 'keydown' && key !== 'Enter' && key !== 'Escape') return;
    const path = elementsOf(event);
    const isInside = key !== 'Escape' && path.includes(dialog);
    const isAgents = !event.isTrusted && isAgentActing();
    turn ??= begin(isAgents ? 'agent' : isInside ? 'inside' : 'outside');
    const button =
      event.type === 'click' && isInside && path.find((each) => each.matches(`${BUTTON}, a`));
    if (button) turn.label = shortLabel(labelOf(button)) || '(no label)';
    wake(undefined);
  });

  try {
    for (;;) {
      record.stop();
      await whenPage(
        document,
        zone,
        () => !isShowing(dialog),
        new Promise((resolve) => (wake = resolve)),
      );
      const current = (turn ??= begin('itself'));
      // The listeners of a real click have not all run yet.
      await nextTask(clock, document);
      const hasEffect = (): boolean => {
        call.render();
        return !isShowing(dialog) || record.hasBegun || Boolean(record.question());
      };
      await clock.until(hasEffect, clock.deadlines.reveal);
      await record.rest();
      const hasWritten = record.writes({ from: current.at }).type !== 'none';
      if (!hasWritten) await clock.until(() => !isShowing(dialog), clock.deadlines.announcement);
      if (hasWritten || !isShowing(dialog) || record.question()) return current;
      turn = undefined;
    }
  } finally {
    listeners.stop();
  }
}
