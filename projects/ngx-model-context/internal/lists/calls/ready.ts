import type { HandlerCall } from 'ngx-model-context/internal';
import { outOfReach } from 'ngx-model-context/internal/act';
import { isIgnored, isInReach } from 'ngx-model-context/internal/see';
import { Clock } from 'ngx-model-context/internal/util';
import type { Setting } from '../setting';

export const MAX_CHARACTERS = 12_000;

/** Waits until a part of the page may be read. It gives what the answer must add, or throws a failure. */
export async function awaitContent(
  { element, inputs }: Setting,
  call: HandlerCall,
): Promise<object> {
  const clock = call.injector.get(Clock);
  const isBusy = (): boolean => (
    call.render(),
    inputs.toolBusy() || element.closest('[aria-busy=true]') !== null
  );
  if (!(await clock.until(() => !isBusy(), clock.deadlines.control, call.signal))) {
    throw call.failure('busy', 'The page is still loading this. Try again in a moment.');
  }
  if (isIgnored(element) || !isInReach(element)) {
    throw outOfReach(element, 'It is not shown to the user now, so it cannot be read.', call);
  }
  const loadFailed = call.pageLoad().failedStatus;
  return loadFailed === undefined ? {} : { loadFailed };
}
