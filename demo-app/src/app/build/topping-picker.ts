import { Component, inject, signal } from '@angular/core';
import { keysOf } from '../keys-of';
import { HANDFUL, PIECE_SIZES, PieceSize, TOPPINGS, Topping } from '../pizza/menu';
import { PizzaStore } from '../pizza/pizza-store';

@Component({
  selector: 'app-topping-picker',
  templateUrl: './topping-picker.html',
  styleUrl: './topping-picker.css',
})
export class ToppingPicker {
  protected readonly store = inject(PizzaStore);
  protected readonly toppings = keysOf(TOPPINGS).map((id) => ({ id, ...TOPPINGS[id] }));
  protected readonly pieceSizes = keysOf(PIECE_SIZES);
  protected readonly pieceSize = signal<PieceSize>('Medium');

  protected add(topping: Topping): void {
    this.store.add({ topping, size: this.pieceSize() }, HANDFUL);
  }
}
