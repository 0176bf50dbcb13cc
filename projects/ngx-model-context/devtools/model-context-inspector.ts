import { Component, ViewEncapsulation, input } from '@angular/core';
import { InspectorPanel } from './inspector-panel';

/**
 * A panel, behind a corner button, that shows the page's tools as agents see them, calls them,
 * keeps a timeline and gives advice. It shares no styles with the app.
 */
@Component({
  selector: 'model-context-inspector',
  imports: [InspectorPanel],
  template: '<mc-inspector-panel [fromOrigins]="fromOrigins()" />',
  // Plain ShadowDom would be handed a copy of every other component's styles. The components inside
  // have no styles of their own, since Angular would put those in the app's head.
  encapsulation: ViewEncapsulation.ExperimentalIsolatedShadowDom,
  styleUrls: [
    './styles/base.css',
    './styles/panel.css',
    './styles/dock.css',
    './styles/entries.css',
  ],
})
export class ModelContextInspector {
  /** Origins of frames whose exposed tools are listed too. */
  readonly fromOrigins = input<readonly string[]>([]);
}
