import { Component, computed, input } from '@angular/core';
import { MAX_PIECES, PIECE_SIZES, SIZES, STYLES, Topping } from '../menu';
import { Pizza, nameOf } from '../pizza';
import { blob, polar, scatter, sunflower } from './geometry';

const SPOTS = scatter(MAX_PIECES, 132);

const SHAPES = {
  crust: blob(181, 2.5, 22),
  dough: blob(163, 2.5, 20),
  sauce: blob(157, 4, 30),
  cheese: blob(145, 7, 47),
  melt: blob(13, 4, 7),
  blisters: Array.from({ length: 19 }, (_, index) => ({
    angle: index * 137.5,
    distance: 171 + 3 * Math.sin(index * 5),
    length: 7 + 4 * Math.sin(index * 3),
  })),
  melts: sunflower(26, 122),
  herbs: sunflower(70, 148),
  cuts: [0, 1, 2, 3].map((index) => polar(178, 0.3 + (index * Math.PI) / 4)),
};

@Component({
  selector: 'app-pizza-picture',
  templateUrl: './pizza-picture.html',
  styleUrl: './pizza-picture.css',
})
export class PizzaPicture {
  readonly pizza = input.required<Pizza>();

  protected readonly shapes = SHAPES;
  protected readonly name = computed(() => nameOf(this.pizza()));
  protected readonly colours = computed(() => STYLES[this.pizza().style]);
  protected readonly scale = computed(() => Math.sqrt(SIZES[this.pizza().size].inches / 16));

  protected readonly pieces = computed(() => {
    const seen = new Map<Topping, number>();
    return this.pizza().pieces.map(({ topping, size }, index) => {
      const nth = seen.get(topping) ?? 0;
      seen.set(topping, nth + 1);
      const { x, y } = SPOTS[index];
      return {
        // The same piece keeps its id when others go, so it slides to its new spot.
        id: `${topping}-${nth}`,
        href: `toppings.svg#${topping}`,
        place: `translate(${x}px, ${y}px) rotate(${index * 83}deg) scale(${PIECE_SIZES[size].scale})`,
        delay: (nth % 8) * 45,
      };
    });
  });
}
