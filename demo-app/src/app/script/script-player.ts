import { Service, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationStart, Router } from '@angular/router';
import { ModelContextService } from 'ngx-model-context';
import { Subject } from 'rxjs';
import { PizzaStore } from '../pizza/pizza-store';
import { ORDER_SCRIPT, Step } from './order-script';

/** Milliseconds between two calls, so that a person can follow them. */
const PAUSE = 1100;

/** The answers after which the order is the user's to finish, in words for people. */
const LEFT_TO_USER: Record<string, string> = {
  awaiting_user: 'The script has stopped waiting, and left the order to you.',
  invalid_form: 'Something in the order needs correcting. Do that, then place it.',
  submit_failed: 'The kitchen could not take that order. Correct it, then place it again.',
};

const GIVEN_BACK =
  'The script has stopped, and nothing was ordered. Your own pizza and entries are back.';

/** Plays the script through `executeTool`, the way an agent in the page would call the tools. */
@Service()
export class ScriptPlayer {
  private readonly modelContext = inject(ModelContextService);
  private readonly store = inject(PizzaStore);
  private readonly playback = signal<AbortController | undefined>(undefined);
  private readonly lastWords = signal('');
  private readonly stops = new Subject<void>();

  /** The script has ended with no order, and the user's own entries are due back. */
  readonly stopped$ = this.stops.asObservable();
  /** The call being made, while the script plays. */
  readonly step = signal<Step | undefined>(undefined);
  /** How the script ended, until the user dismisses it. */
  readonly ending = this.lastWords.asReadonly();
  /** From the start until the order is placed or given up. The pizza and the checkout are then the script's. */
  readonly isUnderWay = computed(() => this.playback() !== undefined);
  readonly canPlay = computed(
    () => this.modelContext.support() === 'available' && !this.isUnderWay(),
  );

  constructor() {
    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (!(event instanceof NavigationStart)) return;
        const isScripts = this.step()?.tool === 'open_page' && event.url === '/checkout';
        if (!isScripts) this.giveBack();
      });
  }

  async play(): Promise<void> {
    // The second press of a double click can come before the button is disabled.
    if (this.isUnderWay()) return;
    const controller = new AbortController();
    this.playback.set(controller);
    this.store.startPractice();
    const code = await this.run(controller.signal).catch(() => 'failed');
    if (this.playback() !== controller || !code) return;
    if (!LEFT_TO_USER[code]) return this.giveBack();
    this.step.set(undefined);
    this.lastWords.set(LEFT_TO_USER[code]);
  }

  /** Ends the script, if it is under way, and gives the user's pizza and entries back. */
  giveBack(): void {
    const playback = this.playback();
    if (!playback) return;
    this.stops.next();
    playback.abort();
    this.end(GIVEN_BACK);
  }

  /** The checkout has placed the script's order, however late or corrected. */
  ordered(orderNumber: string): void {
    this.end(`Done. Your order number is ${orderNumber}.`);
  }

  dismiss(): void {
    this.lastWords.set('');
  }

  private end(words: string): void {
    this.store.endPractice();
    this.playback.set(undefined);
    this.step.set(undefined);
    this.lastWords.set(words);
  }

  /** Gives the code of the call that failed, if one did. */
  private async run(signal: AbortSignal): Promise<string | undefined> {
    for (const [index, step] of ORDER_SCRIPT.entries()) {
      if (index) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      signal.throwIfAborted();
      this.step.set(step);
      const answer = await this.modelContext.executeTool(step.tool, step.input, { signal });
      const { code } = answer as { code?: string };
      if (code) return code;
    }
    return undefined;
  }
}
