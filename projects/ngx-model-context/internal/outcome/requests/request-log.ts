import type { HandlerCall, Job, TrackedWork } from 'ngx-model-context/internal';
import { Clock, type Listeners, wrap } from 'ngx-model-context/internal/util';
import { nextTask } from '../next-task';
import { type AppRequest, type Ending, isBad, type Sent, standing } from './app-request';
import { type AskReader, readerOf } from './ask-reader';
import { classify, parseJson } from './classify';
import { isWebPage, judgeResponse } from './judge-response';

/** A request on its way, as the wrapper of its client reports on it. */
export interface OpenRequest {
  /** Whether the call caused it. That is known a turn after it was sent. */
  isOwn(): boolean;
  /** For a body that could only be read after the sending. */
  bodyRead(text: string): void;
  /** The status is 0 for the network. The body is text, or what the client has parsed. */
  answered(status: number, response?: { text?: string; body?: unknown; isPicture?: boolean }): void;
  cancelled(): void;
  /** Nothing will tell what became of it. */
  lost(): void;
  /** The app's client could not read the response as JSON. */
  misread(): void;
  /** What the app goes on to send within this task follows from it. */
  end(): void;
  /** Keeps the call waiting while the app reads the body. */
  whileReading<T>(reading: Promise<T>): Promise<T>;
}

/** What a log is kept for. A record has one for each stretch in which it watches. */
export interface LogSetting {
  readonly call: HandlerCall;
  readonly window: Window & typeof globalThis;
  readonly work: TrackedWork;
  readonly wrappers: Listeners;
  /** Whether a plain POST that is sent now only reads. */
  isQuery(): boolean;
  /** Counts the record's events. */
  tick(): number;
  ended(request: AppRequest): void;
}

/** The requests that a piece of work has caused, and what became of each. */
export class RequestLog {
  /** Where any request went while this log was kept, whatever its cause. */
  readonly urls = new Set<string>();
  /** The tasks of requests that nobody waits for. */
  readonly skipped = new Set<Job>();
  /** The reads that failed before any navigation, as a resolver's does. */
  readonly failedEarly: string[] = [];
  private readonly entries = new Map<Job, AppRequest>();
  private readonly askReader: AskReader | undefined;
  private readonly clock: Clock;

  constructor(readonly setting: LogSetting) {
    this.askReader = readerOf(setting.call);
    this.clock = setting.call.injector.get(Clock);
  }

  get requests(): AppRequest[] {
    return [...this.entries].flatMap(([job, request]) =>
      this.setting.work.jobs.has(job) ? request : [],
    );
  }

  /** A beacon is no part of the call, and nor is the task that `HttpClient` has just begun for it. */
  skip(mayBeHttpClients: boolean): void {
    const task = mayBeHttpClients ? this.freshTask() : undefined;
    if (!task) return;
    this.skipped.add(task);
    task.end();
  }

  /** `HttpClient` is known by what it does: it can cancel, says what it accepts, and sends within a task. */
  begin(
    method: string,
    address: string | URL,
    body: unknown,
    mayBeHttpClients: boolean,
  ): OpenRequest | undefined {
    const { window, work, tick } = this.setting;
    const { baseURI } = window.document;
    if (!URL.canParse(address, baseURI)) return undefined;
    const url = new URL(address, baseURI);
    const isInTask = mayBeHttpClients && this.hasTaskFor();
    const isSameOrigin = url.origin === window.location.origin;
    const sent = { method: method.toUpperCase(), url, body, isInTask, isSameOrigin };
    const isQuery = this.setting.isQuery();
    const request: AppRequest = { sent, ...classify(sent, isQuery), sentAt: tick() };
    const job = work.begin('request', isInTask || this.mayBeRetry(sent));
    this.entries.set(job, request);

    const isOwn = (): boolean => work.jobs.has(job);
    let lastBody: unknown;
    return {
      isOwn,
      bodyRead: (text) =>
        Object.assign(request, classify(Object.assign(sent, { body: text }), isQuery)),
      answered: (status, { text, body = parseJson(text), isPicture = false } = {}) => {
        if (!isOwn()) return;
        request.isPicture ||= isPicture;
        lastBody = body === undefined ? text || undefined : body;
        const said = this.ask(request, status, lastBody);
        this.close(request, said ?? judgeResponse(request, status, lastBody));
        if (isInTask && !said && text && body === undefined)
          this.watchParsing(request, status, text);
      },
      cancelled: () =>
        isOwn() && this.close(request, this.askIfIgnored(request) ?? { type: 'cancelled' }),
      lost: () => isOwn() && this.close(request, this.askIfIgnored(request) ?? { type: 'unknown' }),
      misread: () => isWebPage(lastBody) && this.markUnreadable(request, 200),
      end: () => this.end(job),
      whileReading: (reading) => {
        const readJob = work.begin('request', isOwn());
        return reading.finally(() => this.end(readJob));
      },
    };
  }

  private end(job: Job): void {
    const { work, window } = this.setting;
    if (work.jobs.has(job)) void nextTask(this.clock, window.document).then(work.listen());
    job.end();
  }

  private ask(request: AppRequest, status: number, body: unknown): Ending | undefined {
    const { method, url } = request.sent;
    const said = this.askReader?.({ method, url: url.href, status, body });
    if (said !== 'read') return said;
    request.kind = 'read';
    return undefined;
  }

  private askIfIgnored(request: AppRequest): Ending | undefined {
    const said = this.ask(request, 0, undefined);
    return said?.type === 'ignored' ? said : undefined;
  }

  private close(request: AppRequest, ending: Ending): void {
    const { work, tick, ended } = this.setting;
    request.ending = ending;
    request.endedAt ??= tick();
    if (request.kind === 'read' && !request.isPicture) {
      if (ending.type === 'accepted' || ending.type === 'ignored')
        work.noteRead(request.endpoint, undefined);
      else if ('status' in ending) work.noteRead(request.endpoint, ending.status);
      if (isBad(ending) && !work.hasNavigated()) this.failedEarly.push(request.endpoint);
    }
    ended(request);
  }

  /** `HttpClient` raises an error for a response that it wanted as JSON, and nothing else shows that. */
  private watchParsing(request: AppRequest, status: number, text: string): void {
    const { wrappers } = this.setting;
    if (!wrappers.isOn || request.ending?.type === 'failed') return;
    const around = (parse: () => unknown, [given]: [string, unknown?]): unknown => {
      if (given === text) this.markUnreadable(request, status);
      return parse();
    };
    wrappers.add(wrap(JSON, 'parse', around));
  }

  private markUnreadable(request: AppRequest, status: number): void {
    if (request.ending?.type !== 'accepted' && request.ending?.type !== 'suspect') return;
    this.close(request, { type: 'failed', status, cause: 'unreadable', isRefusal: false });
  }

  /** An interceptor may hold a request back. One that leaves at once has a fresh task of its own. */
  private hasTaskFor(): boolean {
    const { work } = this.setting;
    const fresh = this.freshTask();
    return fresh ? work.jobs.has(fresh) : [...work.open].some(({ kind }) => kind === 'task');
  }

  private freshTask(): Job | undefined {
    return [...this.setting.work.fresh].findLast(({ kind }) => kind === 'task');
  }

  private mayBeRetry({ method, url }: Sent): boolean {
    return standing(this.requests).some(
      ({ sent, ending }) => isBad(ending) && sent.method === method && sent.url.href === url.href,
    );
  }
}
