import type { TestKit } from 'ngx-model-context/internal';
import { sendCallNews } from 'ngx-model-context/internal/page';
import type { App } from '../app';
import { failure, targetChanged } from '../failure';
import type { Navigations } from '../loading/navigations';
import { TOOL_CONFIRMATION } from './confirmation-token';

/** Clients give up at about a minute, so the time in the queue counts too. */
const MAX_SILENCE_MS = 45_000;
const REFUSED = 'The user said no, so nothing was done. Do not call again unless they ask.';
const UNANSWERED = 'The user did not answer in 45 seconds, so nothing was done. Ask them first.';

/** Puts questions to the user, one at a time. */
export class Confirmations {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly navigations: Navigations,
    private readonly testKit: TestKit | undefined,
  ) {}

  /** Resolves once the user agrees. Otherwise it rejects, with a failure or the abort's reason. */
  async require(question: string, toolName: string, callSignal: AbortSignal): Promise<void> {
    const { app } = this;
    const asking = new AbortController();
    const { signal } = asking;
    const abort = (): void => asking.abort(callSignal.reason);
    callSignal.addEventListener('abort', abort);
    const cleanUps = [
      () => callSignal.removeEventListener('abort', abort),
      app.after(MAX_SILENCE_MS, () => asking.abort(failure('declined', UNANSWERED))),
      app.onDestroy(() => asking.abort(targetChanged())),
      this.navigations.listen(() => asking.abort(targetChanged())),
    ];
    const aborted = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason)),
    );

    const played = this.testKit?.answerFor(callSignal);
    const turn = this.queue.then(() => {
      signal.throwIfAborted();
      return played ?? Promise.race([this.ask(question, toolName, signal), aborted]);
    });
    this.queue = turn.catch(() => undefined);
    sendCallNews({ type: 'waiting', toolName, waiting: true });
    try {
      if ((await Promise.race([turn, aborted])) !== true) throw failure('declined', REFUSED);
    } finally {
      cleanUps.forEach((cleanUp) => cleanUp());
      sendCallNews({ type: 'waiting', toolName, waiting: false });
    }
  }

  private async ask(question: string, toolName: string, signal: AbortSignal): Promise<unknown> {
    const { app } = this;
    const custom = app.injector.get(TOOL_CONFIRMATION, null);
    if (custom)
      return app.enter(app.injector, () => custom(question, { toolName, signal }), signal);
    if (this.testKit) return false;
    const { askInDialog } = await import('./dialog');
    return askInDialog(app.window.document, question, signal);
  }
}
