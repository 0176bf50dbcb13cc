import {
  afterRenderEffect,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { ToolInfo } from 'ngx-model-context';
import { CallResult } from '../timeline/call-result';
import { ToolCard } from './tool-card';
import { Trials } from './trials';

@Component({
  selector: 'mc-tool-list',
  imports: [CallResult, ToolCard],
  template: `
    @if (orphan(); as call) {
      <div #notice class="orphan body" role="status" tabindex="-1">
        <p>
          <code class="name">{{ call.toolName }}</code> has left the page. Your call of it:
          <span class="tag" [class]="call.state()">{{ call.label() }}</span>
        </p>
        <mc-call-result [call]="call" />
        <button type="button" class="clear" (click)="trials.latest.set(undefined)">Dismiss</button>
      </div>
    }
    @for (tool of tools(); track trials.of(tool)) {
      <mc-tool-card [tool]="tool" [trial]="trials.of(tool)" />
    } @empty {
      <p class="empty"><ng-content /></p>
    }
  `,
})
export class ToolList {
  readonly tools = input.required<readonly ToolInfo[]>();

  private readonly notice = viewChild<ElementRef<HTMLElement>>('notice');
  protected readonly trials = inject(Trials);

  /** The latest call, if its card has gone with its tool. */
  protected readonly orphan = computed(() => {
    const latest = this.trials.latest();
    return this.tools().some((tool) => this.trials.of(tool) === latest)
      ? undefined
      : latest?.call();
  });

  constructor() {
    afterRenderEffect(() => {
      const notice = this.notice()?.nativeElement;
      notice?.scrollIntoView({ block: 'nearest' });
      // The card may have taken the focus with it.
      if (document.activeElement === document.body) notice?.focus();
    });
  }
}
