import { Service, computed, signal } from '@angular/core';
import { tabSignal } from '../tab-storage';
import { MAX_PIECES, Topping } from './menu';
import { PLAIN_PIZZA, Piece, Pizza, countToppings, nameOf, priceOf } from './pizza';
import { readShareCode, shareCode } from './share-link';

/** The pizza being built. The buttons and the tools change it through the same methods. */
@Service()
export class PizzaStore {
  private readonly own = tabSignal('pizza', PLAIN_PIZZA, { read: readShareCode, write: shareCode });
  private readonly shelf = tabSignal<Pizza[]>('set-aside', [], {
    read: (text) => text.split(' ').flatMap((code) => readShareCode(code) ?? []),
    write: (pizzas) => pizzas.map(shareCode).join(' '),
  });
  /** Stands in for the user's own while the script plays, and is never saved. */
  private readonly practice = signal<Pizza | undefined>(undefined);

  readonly pizza = computed(() => this.practice() ?? this.own());
  /** The pizzas that others have replaced, newest first. */
  readonly setAside = this.shelf.asReadonly();
  readonly name = computed(() => nameOf(this.pizza()));
  readonly price = computed(() => priceOf(this.pizza()));
  readonly counts = computed(() => countToppings(this.pizza()));
  /** How many more pieces fit. */
  readonly room = computed(() => MAX_PIECES - this.pizza().pieces.length);

  change(changes: Partial<Pizza>): void {
    (this.practice() ? this.practice : this.own).set({ ...this.pizza(), ...changes });
  }

  /** Shows another pizza, and sets the present one aside. */
  switchTo(pizza: Pizza): void {
    const kept = new Map([this.pizza(), ...this.shelf()].map((each) => [shareCode(each), each]));
    for (const needless of [pizza, PLAIN_PIZZA]) kept.delete(shareCode(needless));
    this.shelf.set([...kept.values()]);
    this.change(pizza);
  }

  forgetSetAside(): void {
    this.shelf.set([]);
  }

  /** Until `endPractice`, all changes are made to a copy. */
  startPractice(): void {
    this.practice.set(this.own());
  }

  endPractice(): void {
    this.practice.set(undefined);
  }

  /** Adds `count` pieces, or as many as fit. */
  add(piece: Piece, count: number): void {
    const added = Array<Piece>(Math.min(count, this.room())).fill(piece);
    this.change({ pieces: [...this.pizza().pieces, ...added] });
  }

  /** Takes off the newest piece of a topping, or all of them. */
  remove(topping: Topping, { all = false } = {}): void {
    const { pieces } = this.pizza();
    const newest = pieces.findLastIndex((piece) => piece.topping === topping);
    this.change({
      pieces: pieces.filter((piece, index) => (all ? piece.topping !== topping : index !== newest)),
    });
  }

  removeLast(): void {
    this.change({ pieces: this.pizza().pieces.slice(0, -1) });
  }

  reset(): void {
    this.change(PLAIN_PIZZA);
  }
}
