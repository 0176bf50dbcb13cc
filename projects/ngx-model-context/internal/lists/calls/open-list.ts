import { NgZone } from '@angular/core';
import type { HandlerCall } from 'ngx-model-context/internal';
import { redact, secretsOnPage } from 'ngx-model-context/internal/see/reading';
import { Clock } from 'ngx-model-context/internal/util';
import type { Window } from '../extent/window';
import { windowOf } from '../extent/window-of';
import { lookAt } from '../list-look';
import { type ListMemory, memoryOf } from '../list-memory';
import { rawText } from '../rows/row';
import { SERVED_LISTS, type ServedList } from '../served-list';
import type { Setting } from '../setting';

/** How far one call goes through a list. */
export const MOST = { rows: 1000, ms: 20_000 };

/** A list as one call has it. Where the app rebuilds the list meanwhile, this follows it. */
export class OpenList {
  readonly call: HandlerCall;
  readonly clock: Clock;
  readonly memory: ListMemory;
  readonly name: string;
  private readonly start: number;
  private secrets = secretsOnPage();
  private current: ServedList;

  constructor(first: ServedList, call: HandlerCall) {
    const zone = call.injector.get(NgZone);
    this.current = first;
    this.name = first.setting.inputs.toolname()!;
    this.memory = memoryOf(first.setting);
    this.clock = call.injector.get(Clock);
    this.start = this.clock.now();
    this.call = {
      ...call,
      enter: (code) =>
        SERVED_LISTS.has(first) ? call.enter(code) : Promise.resolve(zone.run(code)),
    };
  }

  get served(): ServedList {
    const isAlive = (list: ServedList): boolean =>
      SERVED_LISTS.has(list) && list.setting.element.isConnected;
    if (!isAlive(this.current)) {
      const isHeir = (list: ServedList): boolean =>
        isAlive(list) && list.setting.inputs.toolname() === this.name;
      this.current = [...SERVED_LISTS].find(isHeir) ?? this.current;
    }
    return this.current;
  }

  get setting(): Setting {
    return this.served.setting;
  }

  get isGone(): boolean {
    return !this.setting.element.isConnected;
  }

  get isOverdue(): boolean {
    return this.clock.now() - this.start > MOST.ms;
  }

  window(): Window {
    const { setting, memory } = this;
    return windowOf(setting, lookAt(setting, memory.shapes), memory);
  }

  /** Notes that these rows are their page's, so that they are not taken for another's later. */
  accept({ paging, look, counted }: Window): void {
    if (!paging || !counted.length) return;
    const text = look.rows.map(rawText).join('');
    this.memory.notePage(paging.element, {
      page: paging.page,
      text,
      data: look.objectsOf(counted),
    });
  }

  /** Renders and waits until the list is as wanted, and gives whether it is. */
  until(isMet: (window: Window) => boolean, ms: number): Promise<boolean> {
    const check = (): boolean => {
      this.call.render();
      return !this.isGone && isMet(this.window());
    };
    return this.clock.until(check, ms, this.call.signal);
  }

  /** Runs work that changes the list, while no other call does. */
  async alone<T>(work: () => Promise<T>): Promise<T> {
    this.requireUnchanging();
    this.memory.isChanging = true;
    try {
      return await work();
    } finally {
      this.memory.isChanging = false;
    }
  }

  requireUnchanging(): void {
    if (this.memory.isChanging)
      throw this.call.failure(
        'busy',
        'Another call is changing this list. Call again once it has ended.',
      );
  }

  /** A press or a turn may have brought a new secret onto the page. */
  noteSecrets(): void {
    this.secrets = [...new Set([...this.secrets, ...secretsOnPage()])];
  }

  /** Takes the page's secrets out of what is read from the list. */
  readonly hide = <T>(value: T): T => redact(value, this.secrets);
}
