import {
  afterRenderEffect,
  Component,
  computed,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { Timeline } from '../timeline/timeline';
import { Trials } from '../tools/trials';
import { Dock } from './dock';

/** Names the call that waits for the user. It is all that shows of a folded panel. */
@Component({
  selector: 'mc-waiting-bar',
  template: `
    @if (call(); as call) {
      <div class="waiting-bar">
        <p>
          Waiting for the user: <code>{{ call.toolName }}</code>
        </p>
        @if (dock.folded()) {
          @if (running(); as running) {
            <button #action type="button" (click)="running.abort()">Cancel</button>
          }
          <button #action type="button" (click)="dock.folded.set(false)">Unfold</button>
        }
      </div>
    }
  `,
})
export class WaitingBar {
  private readonly trials = inject(Trials);
  private readonly action = viewChild<ElementRef<HTMLElement>>('action');
  protected readonly dock = inject(Dock);
  protected readonly call = inject(Timeline).waiting;

  /** Only the inspector's own call can be cancelled from here. */
  protected readonly running = computed(() => {
    const trial = this.trials.latest();
    return trial?.call() === this.call() ? trial?.running() : undefined;
  });

  constructor() {
    // Folding hides the button that made the call. The focus comes here, and later goes back.
    let lentBy: HTMLElement | null = null;
    afterRenderEffect(() => {
      const action = this.action()?.nativeElement;
      const isLost = document.activeElement === document.body;
      if (action) {
        lentBy ??= (action.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
        if (
          lentBy &&
          (isLost || (action.closest('aside')!.contains(lentBy) && lentBy.matches(':focus')))
        )
          action.focus();
      } else {
        if (isLost) lentBy?.focus();
        lentBy = null;
      }
    });
  }
}
