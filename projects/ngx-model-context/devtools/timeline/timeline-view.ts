import { Component, inject } from '@angular/core';
import { CallResult } from './call-result';
import { Timeline } from './timeline';

@Component({
  selector: 'mc-timeline-view',
  imports: [CallResult],
  templateUrl: './timeline-view.html',
})
export class TimelineView {
  protected readonly timeline = inject(Timeline);
}
