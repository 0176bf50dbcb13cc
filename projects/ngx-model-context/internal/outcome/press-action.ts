import type { HandlerCall } from 'ngx-model-context/internal';
import { asAgent } from 'ngx-model-context/internal/act';
import { Action } from './action';
import { CallRecord } from './call-record';
import { finishAction } from './finish-action';
import { refuseRepeat } from './late-outcomes';

/** Presses something for an agent, and answers with what came of it. */
export async function pressAction(
  call: HandlerCall,
  { toolName, element, press }: { toolName: string; element: Element; press(): unknown },
): Promise<unknown> {
  refuseRepeat(call);
  const record = new CallRecord(call, { element });
  const action = new Action('press', call, {
    toolName,
    waitMs: record.clock.deadlines.user,
    details: () => ({}),
  });
  return asAgent(async () => {
    try {
      call.emit('toolactivated');
      await call.enter(press);
    } catch (error) {
      record.stop();
      throw error;
    }
    call.onAbort(() => action.abort());
    void finishAction(
      action,
      record,
      record.rest().then(() => ({})),
    );
    return action.answer;
  });
}
