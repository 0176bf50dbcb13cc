import { Service, computed, inject, signal } from '@angular/core';
import { ModelContextService } from 'ngx-model-context';
import { Subject } from 'rxjs';
import { OrderBook } from '../orders/order-book';
import { Pizza } from '../pizza/pizza';
import { PizzaStore } from '../pizza/pizza-store';
import { ORDER_SCRIPT, Step } from './order-script';

/** Milliseconds between two calls, so that a person can follow them. */
const PAUSE = 1100;

/** A tool's message is written for agents, so each code gets words for people. */
const ENDINGS: Record<string, string> = {
  awaiting_user: 'The script has stopped waiting, and left the order to you.',
  invalid_form: 'Something in the order needs correcting. Do that, then place it.',
  submit_failed: 'The kitchen could not take that order. Correct it, then place it again.',
  cancelled: 'The script has stopped, and nothing was ordered.',
};

interface Playback {
  readonly controller: AbortController;
  /** What the user had before. */
  readonly pizza: Pizza;
  readonly lastOrder: string | undefined;
}

/** Plays the script through `executeTool`, the way an agent in the page would call the tools. */
@Service()
export class ScriptPlayer {
  private readonly modelContext = inject(ModelContextService);
  private readonly store = inject(PizzaStore);
  private readonly book = inject(OrderBook);
  private readonly playback = signal<Playback | undefined>(undefined);
  private readonly lastWords = signal('');
  private readonly stops = new Subject<void>();

  /** The user has stopped the script, and wants their own entries back. */
  readonly stopped$ = this.stops.asObservable();
  /** The call being made, while the script plays. */
  readonly step = signal<Step | undefined>(undefined);
  readonly canPlay = computed(() => this.modelContext.support() === 'available' && !this.step());

  /** The order placed since the script began, however late and after whatever corrections. */
  private readonly ordered = computed(() => {
    const playback = this.playback();
    const newest = this.book.orders()[0]?.orderNumber;
    return playback && newest !== playback.lastOrder ? newest : undefined;
  });

  /** How the script ended, until the user dismisses it. */
  readonly ending = computed(() =>
    this.ordered() ? `Done. Your order number is ${this.ordered()}.` : this.lastWords(),
  );

  async play(): Promise<void> {
    this.close();
    const controller = new AbortController();
    const lastOrder = this.book.orders()[0]?.orderNumber;
    this.playback.set({ controller, pizza: this.store.pizza(), lastOrder });
    const words = await this.run(controller.signal).catch(
      () => `The script stopped: ${this.step()?.tool} is not on this page.`,
    );
    if (controller.signal.aborted) return;
    this.step.set(undefined);
    this.lastWords.set(words);
  }

  /** Ends the script, and gives the user's pizza and entries back. */
  stop(): void {
    const playback = this.playback();
    if (playback && !this.ordered()) {
      this.store.change(playback.pizza);
      this.stops.next();
    }
    this.close();
  }

  /** The user has said no to an order, which may be the script's. */
  decline(): void {
    if (!this.playback() || this.ordered()) return;
    this.stop();
    this.lastWords.set('Nothing was ordered. Your own pizza and entries are back.');
  }

  close(): void {
    this.playback()?.controller.abort();
    this.playback.set(undefined);
    this.step.set(undefined);
    this.lastWords.set('');
  }

  private async run(signal: AbortSignal): Promise<string> {
    for (const [index, step] of ORDER_SCRIPT.entries()) {
      if (index) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      signal.throwIfAborted();
      this.step.set(step);
      const answer = await this.modelContext.executeTool(step.tool, step.input, { signal });
      const { code } = answer as { code?: string };
      if (code) return ENDINGS[code] ?? 'The script could not go on, and has stopped.';
    }
    return '';
  }
}
