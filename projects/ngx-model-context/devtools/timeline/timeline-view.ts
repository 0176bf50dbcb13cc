import { Component, inject } from '@angular/core';
import { Timeline } from './timeline';

@Component({
  selector: 'mc-timeline-view',
  templateUrl: './timeline-view.html',
})
export class TimelineView {
  protected readonly timeline = inject(Timeline);
}
