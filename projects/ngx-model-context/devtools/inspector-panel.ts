import { Component, computed, inject, input, signal } from '@angular/core';
import { ModelContextService } from 'ngx-model-context';
import { listWarnings } from './advice/list-warnings';
import { supportAdvice } from './advice/support-advice';
import { resultWarnings, toolWarnings } from './advice/tool-warnings';
import { Timeline } from './timeline/timeline';
import { TimelineView } from './timeline/timeline-view';
import { ToolCard } from './tools/tool-card';
import { Trials } from './tools/trials';
import { watchTools } from './tools/watch-tools';

const VIEWS = ['Tools', 'Timeline', 'Advice'] as const;

@Component({
  selector: 'mc-inspector-panel',
  imports: [TimelineView, ToolCard],
  providers: [Timeline, Trials],
  templateUrl: './inspector-panel.html',
})
export class InspectorPanel {
  readonly fromOrigins = input.required<readonly string[]>();

  private readonly timeline = inject(Timeline);
  private readonly list = watchTools(this.fromOrigins);

  protected readonly trials = inject(Trials);
  protected readonly support = inject(ModelContextService).support;
  protected readonly views = VIEWS;
  protected readonly view = signal<(typeof VIEWS)[number]>('Tools');
  protected readonly open = signal(false);

  protected readonly tools = computed(() => this.list().tools);
  protected readonly notes = computed(() => supportAdvice(this.support()));
  protected readonly warnings = computed(() => [
    ...listWarnings(this.list()),
    ...this.tools().flatMap(toolWarnings),
    ...resultWarnings(this.timeline.entries()),
  ]);

  protected close(launcher: HTMLElement): void {
    this.open.set(false);
    launcher.focus();
  }
}
