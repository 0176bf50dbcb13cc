import { Directive, ElementRef, inject } from '@angular/core';
import { Dock } from './dock';

const STEPS: Record<string, number> = {
  ArrowLeft: 40,
  ArrowUp: 40,
  ArrowRight: -40,
  ArrowDown: -40,
};

/** The panel's edge, which a pointer or the arrow keys move. */
@Directive({
  selector: '[mcResizeHandle]',
  host: {
    role: 'separator',
    tabindex: '0',
    'aria-label': 'Resize the inspector',
    '[attr.aria-orientation]': "dock.side() === 'right' ? 'vertical' : 'horizontal'",
    '[attr.aria-valuenow]': 'dock.size()',
    '[attr.aria-valuemin]': 'dock.min()',
    '[attr.aria-valuemax]': 'dock.max()',
    '(pointerdown)': 'grab($event)',
    '(pointermove)': 'drag($event)',
    '(keydown)': 'step($event)',
  },
})
export class ResizeHandle {
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;
  protected readonly dock = inject(Dock);

  protected grab(event: PointerEvent): void {
    event.preventDefault();
    this.element.setPointerCapture(event.pointerId);
  }

  protected drag(event: PointerEvent): void {
    if (this.element.hasPointerCapture(event.pointerId)) this.dock.dragTo(event);
  }

  protected step(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    this.dock.resize(this.dock.size() + step);
  }
}
