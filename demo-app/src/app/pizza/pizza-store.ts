import { Service, computed } from '@angular/core';
import { tabSignal } from '../tab-storage';
import { MAX_PIECES, Topping } from './menu';
import { PLAIN_PIZZA, Piece, Pizza, countToppings, nameOf, priceOf } from './pizza';
import { readShareCode, shareCode } from './share-link';

/** The pizza being built. The buttons and the tools change it through the same methods. */
@Service()
export class PizzaStore {
  private readonly state = tabSignal('pizza', PLAIN_PIZZA, {
    read: readShareCode,
    write: shareCode,
  });

  readonly pizza = this.state.asReadonly();
  readonly name = computed(() => nameOf(this.pizza()));
  readonly price = computed(() => priceOf(this.pizza()));
  readonly counts = computed(() => countToppings(this.pizza()));
  /** How many more pieces fit. */
  readonly room = computed(() => MAX_PIECES - this.pizza().pieces.length);

  change(changes: Partial<Pizza>): void {
    this.state.update((pizza) => ({ ...pizza, ...changes }));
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
    this.state.set(PLAIN_PIZZA);
  }
}
