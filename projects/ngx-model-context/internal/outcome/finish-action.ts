import { describeDialog, type DialogReport } from 'ngx-model-context/internal/see/reading';
import type { Action } from './action';
import type { CallRecord } from './call-record';
import { offerClose } from './close-dialog';
import { describeOpened, describePage } from './describe-page';
import type { DialogAnswer, Evidence, OwnOutcome } from './evidence';
import { buttonsOf } from './opened-dialogs';
import { whenPage } from './page-changes';
import { awaitUserAnswer } from './user-answer';

const LAST_TURNS = 64;

/** The form whose submit it is. */
export interface Submitted {
  /** Whether it has closed or been reset in a way that has no event. */
  hasGone?(): boolean;
  /** Takes out what it kept from agents, which it may no longer hold. */
  redact<T>(told: T): T;
}

/**
 * Follows a submit or a press that the app took to its end, and gives the action its evidence.
 * `running` resolves once the app's own code has ended and the page has come to rest.
 */
export function finishAction(
  action: Action,
  record: CallRecord,
  running: Promise<OwnOutcome>,
  form?: Submitted,
): Promise<void> {
  return record.zone.runOutsideAngular(() => new Finish(action, record, running, form).run());
}

class Finish {
  private own: OwnOutcome | undefined;
  private readonly ended: Promise<unknown>;
  private dialog: DialogAnswer | undefined;
  /** An answered dialog that the agent has to be told of. */
  private closed: DialogReport | undefined;

  constructor(
    private readonly action: Action,
    private readonly record: CallRecord,
    running: Promise<OwnOutcome>,
    private readonly form: Submitted | undefined,
  ) {
    this.ended = running.then((own) => {
      this.own = own;
      record.clock.wake();
    });
  }

  async run(): Promise<void> {
    const { action, record } = this;
    // The answer must leave before the document does. The app's own code gets a few turns to end.
    const left = record.left.then(async () => {
      for (let turn = 0; turn < LAST_TURNS && !this.own; turn++) await undefined;
    });
    await Promise.race([this.follow(), left]);
    const evidence = await this.evidence();
    record.stop();
    action.dispatch({ type: 'rested', evidence });
  }

  /** If the app asks the user, or a write takes long, the agent is told so, and the action goes on. */
  private async follow(): Promise<void> {
    const { action, record } = this;
    await this.awaitEndOrQuestion();
    for (let question = this.question(); question; question = this.question())
      await this.ask(question);
    await this.ended;
    if (record.writes().type !== 'open' || this.own!.endedWell || this.own!.thrown) return;
    action.dispatch({ type: 'interim', isQuestion: false, page: await this.page() });
    await record.outlastWrites();
  }

  /** The app's own code may be waiting for the user's answer, and so never end. */
  private async awaitEndOrQuestion(): Promise<void> {
    const { record, ended } = this;
    const { clock, zone, window } = record;
    const abandoned = this.whenAbandoned();
    let isAbandoned = false;
    void abandoned.then(() => (isAbandoned = true));
    while (!this.own && !isAbandoned) {
      await whenPage(
        window.document,
        zone,
        () => Boolean(record.question()),
        Promise.race([ended, abandoned]),
      );
      let askedSince = clock.now();
      const isWaitingOnUser = (): boolean => {
        if (record.isPending) askedSince = clock.now();
        return clock.now() - askedSince >= clock.deadlines.announcement;
      };
      await clock.until(
        () => Boolean(this.own) || isAbandoned || !record.question() || isWaitingOnUser(),
        Infinity,
      );
      if (record.question()) return;
    }
    if (!this.own) record.stop();
  }

  /** Resolves once the agent has aborted and the app has had time to end. It may hang for ever. */
  private async whenAbandoned(): Promise<void> {
    const { clock, call } = this.record;
    const { signal } = call;
    if (!signal.aborted)
      await new Promise((resolve) => signal.addEventListener('abort', resolve, { once: true }));
    const { loading, stream } = clock.deadlines;
    for (let waited = 0; waited < stream && !this.own; waited += loading) {
      await new Promise<void>((resolve) => void this.ended.then(clock.after(loading, resolve)));
      if (!this.record.isPending) return;
    }
  }

  /** The dialog whose answer decides the outcome, if there is one. */
  private question(): Element | undefined {
    const { record, own, dialog } = this;
    const writes = record.writes().type;
    const isDecided = own?.thrown || own?.errors || own?.endedWell === 'response';
    if (isDecided || writes === 'failed' || writes === 'suspect') return undefined;
    const question = record.question();
    // A notice asks nothing. What it follows is told at once, and the notice with it.
    const hasOutcome = own && (dialog || (own.endedWell && writes === 'accepted'));
    return question && hasOutcome && buttonsOf(question).length === 1 ? undefined : question;
  }

  private async ask(question: Element): Promise<void> {
    const { action, record } = this;
    const report = describeDialog(question);
    const isNotice = buttonsOf(question).length === 1;
    const page = await this.page();
    // A dialog's body reaches agents only through `toolText`, and an alert dialog's is a message.
    action.dispatch({ type: 'interim', isQuestion: true, page: page && { ...page, messages: [] } });
    let hadEndedWell = false;
    const began = (): void => void (hadEndedWell = Boolean(this.own?.endedWell));
    const { closedBy, label, at } = await awaitUserAnswer(question, record, began);
    const before = this.dialog;
    this.closed = isNotice || before ? report : undefined;
    const answer = { closedBy, label, isNotice, hadEndedWell };
    const writes = {
      writesBefore: record.writes({ until: at }),
      writesAfter: record.writes({ from: at }),
    };
    // The user's yes stands when they put away the notice that followed it.
    this.dialog = isNotice && before ? before : { ...answer, ...writes };
    action.dispatch({ type: 'answered' });
  }

  private async page(): Promise<object | undefined> {
    const { record, form } = this;
    const dialog = record.opened();
    if (dialog) offerClose(dialog, record.call.injector);
    const page = await describePage(record, this.closed);
    if (form) return form.redact(page);
    return page && { ...page, ...(await describeOpened(record, page)) };
  }

  private async evidence(): Promise<Evidence> {
    const { record, action, own, dialog, form } = this;
    const { hadError, wasDeclined, isLeaving, download, newTab } = record.events;
    const { strayStatus } = record;
    const writes = record.writes();
    const hasNews = Boolean(download || newTab || this.closed || record.opened());
    const saysAll =
      own?.endedWell && !hasNews && !wasDeclined && !dialog && !strayStatus && !own.errors;
    const needsPage = !saysAll || (writes.type !== 'none' && writes.type !== 'accepted');
    return {
      ...own,
      writes,
      dialog,
      formWent: Boolean(
        form && (action.state.formWent || isLeaving || (!own?.endedWell && form.hasGone?.())),
      ),
      isLoading: record.isLoading || writes.type === 'open',
      isEmpty: !own?.endedWell && record.isEmpty,
      hasContentChanged: record.hasContentChanged,
      mayRetry: record.mayRetry,
      loadFailed: record.hasNavigated ? record.call.pageLoad().failedStatus : undefined,
      ...{ hadError, wasDeclined, isLeaving, hasNews, strayStatus },
      page: needsPage ? await this.page() : undefined,
    };
  }
}
