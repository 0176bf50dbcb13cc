import { Consent, sendCallNews } from 'ngx-model-context/internal/util';
import type { App } from '../../app';
import type { Navigations } from '../../loading/navigations';
import { failure, targetChanged } from '../failure';
import { enter } from '../results';
import type { CallDeps } from '../served-tool';
import { TOOL_CONFIRMATION } from './confirmation-token';
import { askInDialog } from './dialog';

const REFUSED = 'The user said no, so nothing was done. Do not call again unless they ask.';
const UNANSWERED = 'The user did not answer in 45 seconds, so nothing was done. Ask them first.';

const byApp = new WeakMap<App, Confirmations>();

export function confirmationsOf({ app, page }: CallDeps): Confirmations {
  if (!byApp.has(app)) byApp.set(app, new Confirmations(app, page.navigations));
  return byApp.get(app)!;
}

/** Puts questions to the user, one at a time. */
class Confirmations {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly navigations: Navigations,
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
      // The time in the queue counts too.
      app.clock.after(app.clock.deadlines.user, () =>
        asking.abort(failure('declined', UNANSWERED)),
      ),
      app.onDestroy(() => asking.abort(targetChanged())),
      this.navigations.listen(() => asking.abort(targetChanged())),
    ];
    const aborted = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason)),
    );

    const turn = this.queue.then(() => {
      signal.throwIfAborted();
      return Promise.race([this.ask(question, { toolName, signal }, callSignal), aborted]);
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

  private async ask(
    question: string,
    context: { toolName: string; signal: AbortSignal },
    callSignal: AbortSignal,
  ): Promise<unknown> {
    const { app } = this;
    const { signal } = context;
    const custom = app.injector.get(TOOL_CONFIRMATION, null) ?? undefined;
    return app.injector.get(Consent).ask({
      callSignal,
      askTheAppsWay:
        custom && (() => enter(app, app.injector, () => custom(question, context), signal)),
      askInDialog: () => askInDialog(app.window.document, question, signal),
    });
  }
}
