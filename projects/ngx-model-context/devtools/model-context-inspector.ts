import { Component, ViewEncapsulation, input } from '@angular/core';
import { InspectorPanel } from './inspector-panel';
import { keepOutAppStyles } from './keep-out-app-styles';

/**
 * A panel, behind a corner button, that shows the page's tools as agents see them, calls them,
 * keeps a timeline and gives advice. It shares no styles with the app.
 */
@Component({
  selector: 'model-context-inspector',
  imports: [InspectorPanel],
  template: '<mc-inspector-panel [fromOrigins]="fromOrigins()" />',
  // The components inside have no styles of their own, since Angular would put those in the app's head.
  encapsulation: ViewEncapsulation.ShadowDom,
  // One file, which imports the others: `keepOutAppStyles` keeps no more.
  styleUrl: './styles/inspector.css',
})
export class ModelContextInspector {
  /** Origins of frames whose exposed tools are listed too. */
  readonly fromOrigins = input<readonly string[]>([]);

  constructor() {
    keepOutAppStyles();
  }
}
