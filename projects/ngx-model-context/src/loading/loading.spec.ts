import { Location } from '@angular/common';
import { HttpBackend, HttpClient, httpResource, HttpResponse } from '@angular/common/http';
import { PendingTasks, resource } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import type { HandlerCall } from 'ngx-model-context/internal';
import { withHandler } from 'ngx-model-context/internal/util';
import { Subject, switchMap } from 'rxjs';
import { setUp, tool } from '../spec-support/set-up';
import { ToolError } from '../types/tool-error';

const pass = (ms: number) => jest.advanceTimersByTimeAsync(ms);
const annotations = { readOnlyHint: true };

async function start() {
  // Angular's own test backend turns the requests' pending tasks off.
  const requests = new Map<string, Subject<unknown>>();
  const handle = ({ url }) => requests.set(url, new Subject()).get(url);
  const respond = (url: string, body?: unknown) => {
    requests.get(url)!.next(new HttpResponse({ body }));
    requests.get(url)!.complete();
  };
  const app = setUp({ provide: HttpBackend, useValue: { handle } });
  await app.names();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
  const handled = (name: string, run: (call: HandlerCall) => unknown) =>
    app.add(
      tool(name, withHandler({ prepare: () => ({ input: {}, run: (_, call) => run(call) }) })),
    );
  const http = TestBed.inject(HttpClient);
  return { ...app, handled, http, respond, location: TestBed.inject(Location) };
}

afterEach(() => jest.useRealTimers());

describe('loading', () => {
  it("waits for a call's chain of requests, and not for one that was there before", async () => {
    const { add, agent, http, respond, calls } = await start();
    http.get('/stream').subscribe();
    const chain = http.get('/a').pipe(switchMap(() => http.get('/b')));
    add(tool('save', { execute: () => void chain.subscribe() }));
    const answer = agent.call('save');
    await pass(300);
    respond('/a');
    await pass(300);
    expect(calls).toHaveLength(1);
    respond('/b');
    expect(await answer).toEqual({ ok: true });
  });

  it('makes the next call wait for what is left, once, and blocks nothing', async () => {
    const { add, handled, agent, http, calls } = await start();
    add(tool('upload', { execute: () => void http.get('/upload').subscribe() }));
    add(tool('list', { annotations, execute: () => [] }));
    handled('ask', (call) => ({ isBusy: call.pageLoad().state === 'loading' }));
    void agent.call('upload');
    await pass(1000);
    const list = agent.call('list');
    await pass(999);
    expect(calls).toHaveLength(3);
    await pass(1);
    expect(await list).toEqual([]);
    expect(await agent.call('ask')).toEqual({ isBusy: false, loading: true });
  });

  it("waits for the requests of the user's navigation, and says if they go on", async () => {
    const { handled, agent, http, respond, location } = await start();
    handled('ask', (call) => ({ state: call.pageLoad().state }));
    location.go('/c/1');
    http.get('/c/1').subscribe();
    const first = agent.call('ask');
    await pass(1000);
    expect(await first).toEqual({ state: 'overdue', loading: true });
    // It may be a long poll, so nobody waits for it again.
    expect(await agent.call('ask')).toEqual({ state: 'overdue', loading: true });
    respond('/c/1');
    expect(await agent.call('ask')).toEqual({ state: 'loaded' });
  });

  it('tells a handler whether work has begun, and of navigations', async () => {
    const { handled, agent, location } = await start();
    handled('watch', async (call) => {
      const heard = jest.fn();
      call.onNavigation(heard);
      const work = call.trackWork();
      location.go('#top');
      const before = work.jobs.size > 0 || work.hasNavigated();
      TestBed.inject(PendingTasks).add()();
      const after = work.jobs.size > 0;
      location.go('', 'page=2');
      return [before, after, await work.settled(() => false), heard.mock.calls.length];
    });
    expect(await agent.call('watch')).toEqual([false, true, true, 1]);
  });
});

describe('a Resource as a result', () => {
  it('gives its value once it has loaded', async () => {
    const { add, agent, respond } = await start();
    add(tool('read', { annotations, execute: () => httpResource(() => '/figs') }));
    const answer = agent.call('read');
    await pass(100);
    respond('/figs', { figs: 3 });
    await pass(100);
    expect(await answer).toEqual({ figs: 3 });
  });

  it('gives its error as a throw, and no success while it is idle', async () => {
    const { add, agent, errors } = setUp();
    const issues = [{ path: 'id', message: 'is unknown' }];
    const loader = () => Promise.reject(new ToolError('No such fig.', { issues }));
    add(tool('fails', { execute: async () => resource({ loader }) }));
    add(tool('idle', { execute: () => resource({ params: () => undefined, loader }) }));
    expect(await agent.call('fails')).toMatchObject({ message: 'No such fig.', issues });
    expect(await agent.call('idle')).toMatchObject({ ok: false, code: 'refused' });
    expect(errors).toEqual([]);
  });
});
