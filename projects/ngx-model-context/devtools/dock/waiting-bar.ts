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
        @if (cancel(); as cancel) {
          <button #action type="button" (click)="cancel()">Cancel</button>
        }
        @if (dock.folded()) {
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

  /** The inspector's own call has that button on its card, unless the panel is folded. */
  protected readonly cancel = computed(() => {
    const latest = this.trials.latest();
    const trial = latest?.call() === this.call() ? latest : undefined;
    return trial && !this.dock.folded() ? undefined : this.trials.cancelOf(this.call(), trial);
  });

  constructor() {
    // Folding hides the button that made the call. The focus comes here, and later goes back.
    let lentBy: HTMLElement | null = null;
    afterRenderEffect(() => {
      const action = this.dock.folded() ? this.action()?.nativeElement : undefined;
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
