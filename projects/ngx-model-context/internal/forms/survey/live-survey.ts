import { type NgZone, untracked } from '@angular/core';
import { Labels, withAncestors } from 'ngx-model-context/internal/see';
import { type CallCode, type Clock, Listeners } from 'ngx-model-context/internal/util';
import { Layout } from '../layout/layout';
import type { FormModel } from '../models/form-model';
import { DomChanges } from './dom-changes';
import { SilentChanges } from './silent-changes';
import type { Slot } from './slot';
import { survey, type SurveyOptions } from './survey';

/**
 * How hard to look for a change.
 *
 * - `reported`: at what signals, form events and DOM mutations have reported.
 * - `styles`: also at styles and at the inputs of custom controls.
 * - `rules`: also survey anew, if this form can change in ways that nothing shows.
 * - `layout`: also at the layout.
 * - `everything`: survey anew.
 */
export type Depth = 'reported' | 'styles' | 'rules' | 'layout' | 'everything';

export interface LiveSurveyDeps extends Pick<SurveyOptions, 'warn'> {
  readonly zone: NgZone;
  readonly clock: Clock;
  options(): Pick<SurveyOptions, 'listsRequired' | 'secrets'>;
  /** Runs loading work that the list of tools should wait for. */
  track(work: () => Promise<unknown>): Promise<unknown>;
  surveyed(): void;
}

/** A look at silent changes that costs more than this, or that follows a key, waits for a pause. */
const CHEAP_SIZE = 400;

/** Keeps a survey of one form current. It alone decides when that may be stale. */
export class LiveSurvey {
  /** The latest survey. Missing only until the first controls have joined and their kits loaded. */
  root!: Slot;
  /** Settles once the code that the last survey missed is there. */
  loading: Promise<unknown> | undefined;
  readonly layout: Layout;
  /** Set by a call for a run of presses, after which it looks once. */
  isPaused = false;
  private readonly dom: DomChanges;
  private readonly listeners: Listeners;
  private readonly tried = new Set<unknown>();
  private silent: SilentChanges | undefined;
  private labels = new Labels();
  private isStale = true;
  private isDue = false;
  private lastKeyAt = -Infinity;
  private stopTimer: (() => void) | undefined;

  constructor(
    private readonly form: HTMLElement,
    private readonly model: FormModel,
    private readonly deps: LiveSurveyDeps,
  ) {
    this.layout = new Layout(form, model);
    this.listeners = new Listeners(deps.zone);
    this.listeners.on(form, ['input'], () => (this.lastKeyAt = deps.clock.now()));
    this.listeners.on(form, ['transitionend', 'animationend'], () => this.afterPause());
    const isNaming = (holder: Element): boolean => this.isNaming(holder);
    this.dom = deps.zone.runOutsideAngular(
      () => new DomChanges(form, isNaming, () => this.refresh('reported')),
    );
  }

  /** Follows a render that no call has asked for, at no cost to a person who types. */
  rendered(): void {
    const isCostly = this.isTyping() || (this.silent?.size ?? 0) > CHEAP_SIZE;
    this.refresh(isCostly ? 'reported' : 'styles');
    if (isCostly) this.afterPause();
  }

  /** Surveys the form again if it may have changed. */
  refresh(depth: Depth, { isRetry = false } = {}): void {
    if (!this.listeners.isOn || this.isPaused) return;
    // A fill's own `input` events are no typing, and it ends with a look like this.
    if (depth !== 'reported') this.lastKeyAt = -Infinity;
    untracked(() => {
      // Both are asked, since each forgets what it has told.
      const isReported = [this.model.takeChange(), this.dom.take()].includes(true);
      if (!isReported && !this.isStale && !this.isSuspect(depth)) return;
      this.takeSurvey(depth, isRetry);
    });
  }

  /** For a change that no render may follow. */
  refreshSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.deps.zone.runOutsideAngular(() =>
      queueMicrotask(() => {
        this.isDue = false;
        this.refresh('reported', { isRetry: this.isStale });
      }),
    );
  }

  /** A survey that nothing keeps, for a form that may have left the page. */
  once(): Slot {
    return survey(
      this.model,
      this.options(
        () => undefined,
        () => undefined,
      ),
    );
  }

  close(): void {
    this.listeners.stop();
    this.dom.close();
    this.stopTimer?.();
  }

  private isSuspect(depth: Depth): boolean {
    if (depth === 'reported') return false;
    const mayMiss = !this.model.noticesAll || this.silent!.mayMissChanges;
    if (depth === 'everything' || (depth !== 'styles' && mayMiss)) return true;
    return this.silent!.hasChanged() || (depth === 'layout' && this.silent!.hasLostControl());
  }

  private options(
    missed: (code: CallCode<unknown>) => void,
    warn: SurveyOptions['warn'],
  ): SurveyOptions {
    const { layout } = this;
    return {
      ...this.deps.options(),
      layout,
      warn,
      labels: new Labels(),
      isFolded: (element) => layout.sections?.isFolded(element) ?? false,
      need: (code) => code.module ?? void missed(code),
    };
  }

  private takeSurvey(depth: Depth, isRetry: boolean): void {
    const missing = new Set<CallCode<unknown>>();
    const warnings: string[] = [];
    const options = this.options(
      // Code that failed to load is tried again by a call.
      (code) => (depth === 'layout' || !this.tried.has(code)) && missing.add(code),
      (message) => warnings.push(message),
    );
    // Controls join within a microtask, so one more look is all the wait that they get.
    this.isStale = !this.layout.look(options) && !isRetry;
    if (this.isStale) return this.refreshSoon();
    const root = survey(this.model, options);
    if (missing.size || this.loading) {
      // The last survey may hold rows that have gone. Agents hear of none until it is whole.
      this.root &&= root;
      return this.load([...missing]);
    }

    warnings.forEach(this.deps.warn);
    this.silent = new SilentChanges(
      this.form,
      root,
      this.layout.loose.size > 0 || Boolean(this.layout.sections),
    );
    [this.root, this.labels] = [root, options.labels];
    this.deps.surveyed();
  }

  private load(missing: readonly CallCode<unknown>[]): void {
    this.isStale = true;
    this.loading ??= this.deps.track(() =>
      Promise.all(missing.map((code) => (this.tried.add(code), code.load()))).finally(() => {
        this.loading = undefined;
        this.refresh('reported');
      }),
    );
  }

  private isTyping(): boolean {
    const { clock } = this.deps;
    return clock.now() - this.lastKeyAt < clock.deadlines.surveyPause;
  }

  private afterPause(): void {
    const { clock } = this.deps;
    this.stopTimer ??= clock.after(clock.deadlines.surveyPause, () => {
      this.stopTimer = undefined;
      if (this.isTyping()) this.afterPause();
      else this.refresh('styles');
    });
  }

  /** Whether text in this element names a field or a choice, unlike a counter or a total. */
  private isNaming(holder: Element): boolean {
    const label = holder.closest('label, legend');
    if (label?.matches('legend, :has([type=radio]), [type=radio] + *')) return true;
    // A loose checkbox may be keyed by its label, and rows may swap theirs.
    const { control } = (label ?? {}) as Partial<HTMLLabelElement>;
    if (this.layout.loose.size && control?.matches('[type=checkbox], button')) return true;
    const isLabel = label || withAncestors(holder).some((each) => this.labels.referenced.has(each));
    return Boolean(isLabel) && this.model.isUntouched();
  }
}
