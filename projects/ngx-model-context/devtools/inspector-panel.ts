import {
  afterNextRender,
  afterRenderEffect,
  Component,
  computed,
  type ElementRef,
  inject,
  Injector,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { ModelContextService } from 'ngx-model-context';
import { listNotes, listWarnings } from './advice/list-warnings';
import { supportAdvice } from './advice/support-advice';
import { resultWarnings, toolWarnings } from './advice/tool-warnings';
import { CoverageView } from './coverage/coverage-view';
import { Outlines } from './coverage/outlines';
import { Dock } from './dock/dock';
import { KeepClear } from './dock/keep-clear';
import { ResizeHandle } from './dock/resize-handle';
import { guardSecondTaps } from './dock/second-tap';
import { StayOnTop } from './dock/stay-on-top';
import { WaitingBar } from './dock/waiting-bar';
import { Timeline } from './timeline/timeline';
import { TimelineView } from './timeline/timeline-view';
import { downloadTools } from './tools/download-tools';
import { ToolList } from './tools/tool-list';
import { Trials } from './tools/trials';
import { watchTools } from './tools/watch-tools';

const VIEWS = ['Tools', 'Timeline', 'Coverage', 'Advice'] as const;

@Component({
  selector: 'mc-inspector-panel',
  imports: [
    CoverageView,
    KeepClear,
    Outlines,
    ResizeHandle,
    StayOnTop,
    TimelineView,
    ToolList,
    WaitingBar,
  ],
  providers: [Dock, Timeline, Trials],
  templateUrl: './inspector-panel.html',
  host: { '(keydown.escape)': 'onEscape($event)', '(document:keydown.escape)': 'onEscape($event)' },
})
export class InspectorPanel {
  readonly fromOrigins = input.required<readonly string[]>();

  private readonly injector = inject(Injector);
  private readonly list = watchTools(this.fromOrigins);
  private readonly aside = viewChild.required<ElementRef<HTMLElement>>('aside');
  private readonly launcher = viewChild.required<ElementRef<HTMLElement>>('launcher');
  private readonly content = viewChild<ElementRef<HTMLElement>>('content');

  protected readonly coverage = viewChild(CoverageView);
  protected readonly dock = inject(Dock);
  private readonly timeline = inject(Timeline);
  protected readonly support = inject(ModelContextService).support;
  protected readonly views = VIEWS;
  protected readonly view = signal<(typeof VIEWS)[number]>('Tools');
  protected readonly download = downloadTools;

  protected readonly tools = computed(() => this.list().tools);
  protected readonly notes = computed(() => [
    ...supportAdvice(this.support()),
    ...listNotes(this.list()),
  ]);
  protected readonly warnings = computed(() => [
    ...listWarnings(this.list()),
    ...this.tools().flatMap(toolWarnings),
    ...resultWarnings(this.timeline.entries()),
  ]);

  constructor() {
    guardSecondTaps();
    // The views share one scrolling box.
    afterRenderEffect(() => {
      this.view();
      const content = this.content()?.nativeElement;
      if (content) content.scrollTop = 0;
    });
  }

  protected close(): void {
    this.dock.open.set(false);
    // A folded panel hides its button.
    afterNextRender(() => this.launcher().nativeElement.focus(), { injector: this.injector });
  }

  /** In the page's own controls and dialogs, Escape is theirs. */
  protected onEscape(event: Event): void {
    const isOurs =
      event.target === document.body || event.composedPath().includes(this.aside().nativeElement);
    if (!isOurs || !this.dock.open()) return;
    // It would go on to close the app's dialog, with all that was typed in it.
    event.stopPropagation();
    this.close();
  }
}
