import { Component, effect, inject, input, NgZone, signal } from '@angular/core';

const MAX_OUTLINES = 50;

/** Draws a box over each element, and so changes nothing in the page. */
@Component({
  selector: 'mc-outlines',
  template: `
    @for (box of boxes(); track $index) {
      <div
        class="outline"
        [style.left.px]="box.x"
        [style.top.px]="box.y"
        [style.width.px]="box.width"
        [style.height.px]="box.height"
      ></div>
    }
  `,
})
export class Outlines {
  readonly elements = input.required<readonly HTMLElement[]>();

  protected readonly boxes = signal<DOMRect[]>([], {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });

  constructor() {
    const zone = inject(NgZone);
    // An element may move with any scroll or animation, so it is followed by the frame.
    effect((onCleanup) => {
      const elements = this.elements().slice(0, MAX_OUTLINES);
      let frame: number;
      const follow = (): void => {
        const boxes = elements.map((each) => each.getBoundingClientRect());
        this.boxes.set(boxes.filter(({ width, height }) => width || height));
        if (elements.length) frame = requestAnimationFrame(follow);
      };
      zone.runOutsideAngular(follow);
      onCleanup(() => cancelAnimationFrame(frame));
    });
  }
}
