import type { HandlerCall } from 'ngx-model-context/internal';
import { asAgent } from 'ngx-model-context/internal/act';
import { Clock } from 'ngx-model-context/internal/util';
import { Action } from './action';
import { conclude } from './conclude';
import { Observation } from './observation';

/** Presses something for an agent, and answers with what came of it. */
export function pressAction(
  call: HandlerCall,
  { toolName, element, press }: { toolName: string; element: Element; press(): unknown },
): Promise<unknown> {
  const seen = new Observation(call, element);
  const action = new Action('press', call, {
    toolName,
    waitMs: call.injector.get(Clock).deadlines.user,
    details: () => ({ page: seen.report() }),
  });
  return asAgent(async () => {
    try {
      call.emit('toolactivated');
      await call.enter(press);
    } catch (error) {
      seen.stop();
      throw error;
    }
    void conclude(action, seen, seen.rest(), call);
    return action.answer;
  });
}
