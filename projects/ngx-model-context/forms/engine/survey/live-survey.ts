import { type NgZone, untracked } from '@angular/core';
import { Labels, withAncestors } from 'ngx-model-context/internal/page';
import type { FormModel } from '../../models/form-model';
import { DomChanges } from './dom-changes';
import type { Slot } from './slot';
import { survey, type SurveyOptions } from './survey';
import { UnseenChanges } from './unseen-changes';

/**
 * How hard to look for a change.
 *
 * - `observed`: at what signals, form events and DOM mutations have reported.
 * - `unseen`: also at styles and at the inputs of custom controls.
 * - `blind`: also survey anew, if this form can change in ways that nothing shows.
 * - `thorough`: also at the layout.
 * - `always`: survey anew.
 */
export type Depth = 'observed' | 'unseen' | 'blind' | 'thorough' | 'always';

export interface LiveSurveyDeps extends Pick<SurveyOptions, 'warn'> {
  readonly zone: NgZone;
  options(): Pick<SurveyOptions, 'listsRequired' | 'secrets'>;
  /** Runs loading work that the list of tools should wait for. */
  track(work: () => Promise<unknown>): Promise<unknown>;
  surveyed(): void;
}

/** A look at unseen changes that costs more than this, or that follows a key, waits for a pause. */
const CHEAP_SIZE = 400;
const PAUSE_MS = 300;

/** Keeps a survey of one form current. It alone decides when that may be stale. */
export class LiveSurvey {
  /** The latest survey. Missing only until the first controls have joined and their kits loaded. */
  root!: Slot;
  /** Settles once the adapters that the last survey missed are there. */
  loading: Promise<unknown> | undefined;
  private readonly dom: DomChanges;
  private readonly listening = new AbortController();
  private readonly tried = new Set<unknown>();
  private unseen: UnseenChanges | undefined;
  private labels = new Labels();
  private isStale = true;
  private isDue = false;
  private lastKeyAt = -Infinity;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly form: HTMLFormElement,
    private readonly model: FormModel,
    private readonly deps: LiveSurveyDeps,
  ) {
    this.dom = deps.zone.runOutsideAngular(() => {
      const on = (type: string, listener: () => void): void => {
        form.addEventListener(type, listener, true);
        this.listening.signal.addEventListener('abort', () =>
          form.removeEventListener(type, listener, true),
        );
      };
      on('input', () => (this.lastKeyAt = performance.now()));
      for (const type of ['transitionend', 'animationend']) on(type, () => this.afterPause());
      return new DomChanges(
        form,
        (holder) => this.isNaming(holder),
        () => this.refresh('observed'),
      );
    });
  }

  /** Follows a render that no call has asked for, at no cost to a person who types. */
  rendered(): void {
    const isTyping = performance.now() - this.lastKeyAt < PAUSE_MS;
    const isCostly = isTyping || (this.unseen?.size ?? 0) > CHEAP_SIZE;
    this.refresh(isCostly ? 'observed' : 'unseen');
    if (isCostly) this.afterPause();
  }

  /** Surveys the form again if it may have changed. */
  refresh(depth: Depth, { isRetry = false } = {}): void {
    if (this.listening.signal.aborted) return;
    // A fill's own `input` events are no typing, and it ends with a look like this.
    if (depth !== 'observed') this.lastKeyAt = -Infinity;
    untracked(() => {
      // Both are asked, since each forgets what it has told.
      const isReported = [this.model.takeChange(), this.dom.take()].includes(true);
      if (!isReported && !this.isStale && !this.isSuspect(depth)) return;
      // Controls join within a microtask, so one more look is all the wait that they get.
      this.isStale = this.model.prepare?.() === false && !isRetry;
      if (this.isStale) this.refreshSoon();
      else this.takeSurvey(depth);
    });
  }

  /** For a change that no render may follow. */
  refreshSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.deps.zone.runOutsideAngular(() =>
      queueMicrotask(() => {
        this.isDue = false;
        this.refresh('observed', { isRetry: this.isStale });
      }),
    );
  }

  /** A survey that nothing keeps, for a form that may have left the page. */
  once(): Slot {
    return survey(this.model, {
      ...this.deps.options(),
      warn: () => undefined,
      needKit: () => undefined,
    });
  }

  close(): void {
    this.listening.abort();
    this.dom.close();
    clearTimeout(this.timer);
  }

  private isSuspect(depth: Depth): boolean {
    if (depth === 'observed') return false;
    const isBlind = !this.model.noticesAll || this.unseen!.hasBlindSpots;
    if (depth === 'always' || (depth !== 'unseen' && isBlind)) return true;
    return this.unseen!.hasChanged() || (depth === 'thorough' && this.unseen!.hasLostControl());
  }

  private takeSurvey(depth: Depth): void {
    const kits = new Set<() => Promise<unknown>>();
    const warnings: string[] = [];
    const labels = new Labels();
    const root = survey(this.model, {
      ...this.deps.options(),
      labels,
      warn: (message) => warnings.push(message),
      // A kit that failed to load is tried again by a call.
      needKit: (load) => (depth === 'thorough' || !this.tried.has(load)) && kits.add(load),
    });
    if (kits.size || this.loading) return this.loadKits([...kits]);

    warnings.forEach(this.deps.warn);
    [this.root, this.labels, this.unseen] = [root, labels, new UnseenChanges(this.form, root)];
    this.deps.surveyed();
  }

  private loadKits(kits: readonly (() => Promise<unknown>)[]): void {
    this.isStale = true;
    this.loading ??= this.deps.track(() =>
      Promise.all(kits.map((load) => (this.tried.add(load), load()))).finally(() => {
        this.loading = undefined;
        this.refresh('observed');
      }),
    );
  }

  private afterPause(): void {
    this.timer ??= this.deps.zone.runOutsideAngular(() =>
      setTimeout(() => {
        this.timer = undefined;
        if (performance.now() - this.lastKeyAt < PAUSE_MS) this.afterPause();
        else this.refresh('unseen');
      }, PAUSE_MS),
    );
  }

  /** Whether text in this element names a field or a choice, unlike a counter or a total. */
  private isNaming(holder: Element): boolean {
    const label = holder.closest('label, legend');
    if (label?.matches('legend, :has([type=radio]), [type=radio] + *')) return true;
    const isLabel = label || withAncestors(holder).some((each) => this.labels.referenced.has(each));
    return Boolean(isLabel) && this.model.isUntouched();
  }
}
