import { Service, computed, effect, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ModelContextService } from 'ngx-model-context';
import { merge } from 'rxjs';
import { tabSignal } from '../tab-storage';
import { DRAFT_FORMAT, OrderDetails, blankDetails } from './order-details';

/** What an agent's call made of the user's details. `after` is missing while it is at work. */
interface Fill {
  readonly callId: number;
  readonly before: OrderDetails;
  readonly after?: OrderDetails;
}

/**
 * The checkout's model. What the user entered outlives the page, and a reload too, but for the card
 * number. An agent's values do not: their marks go with the form, and they would pass for the user's.
 */
@Service()
export class OrderDraft {
  private readonly saved = tabSignal('draft', blankDetails(), DRAFT_FORMAT);
  private readonly fill = signal<Fill | undefined>(undefined);

  readonly details = signal(this.saved());
  /** The details, less the values that an agent left in them. */
  readonly own = computed(() => {
    const fill = this.fill();
    if (!fill) return this.details();
    return fill.after ? without(fill.after, fill.before, this.details()) : fill.before;
  });
  readonly hasAgentsValues = computed(() => !isSame(this.own(), this.details()));

  constructor() {
    effect(() => this.saved.set(this.own()));

    const { calls$, events$ } = inject(ModelContextService);
    merge(calls$, events$)
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event.type === 'toolchange' || event.toolName !== 'place_order') return;
        if (event.type === 'start') return this.fill.set({ callId: event.id, before: this.own() });
        const fill = this.fill();
        const isOver =
          event.type === 'toolactivated' || (event.type === 'end' && event.id === fill?.callId);
        if (isOver && fill && !fill.after) this.fill.set({ ...fill, after: this.details() });
      });
  }

  dropAgentsValues(): void {
    this.details.set(this.own());
    this.fill.set(undefined);
  }

  clear(): void {
    this.details.set(blankDetails());
    this.fill.set(undefined);
  }
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Field by field: `before` where `now` still holds what the agent left. */
function without(agents: OrderDetails, before: OrderDetails, now: OrderDetails): OrderDetails {
  const pick = <T extends object>(agents: T, before: T, now: T): T => {
    const picked = { ...now };
    for (const key in now) if (isSame(now[key], agents[key])) picked[key] = before[key];
    return picked;
  };
  return {
    ...pick(agents, before, now),
    address: pick(agents.address, before.address, now.address),
  };
}
