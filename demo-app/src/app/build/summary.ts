import { money } from '../money';
import { PizzaStore } from '../pizza/pizza-store';

/** What a tool answers after a change, so that the agent need not ask what it did. */
export function summary(store: PizzaStore): { pizza: string; pieces: number; price: string } {
  return { pizza: store.name(), pieces: store.pizza().pieces.length, price: money(store.price()) };
}
