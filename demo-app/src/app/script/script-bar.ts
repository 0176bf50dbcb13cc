import { JsonPipe } from '@angular/common';
import { Component, inject } from '@angular/core';
import { ScriptPlayer } from './script-player';

/** Subtitles for the script: what it is doing, and the call that does it. */
@Component({
  selector: 'app-script-bar',
  imports: [JsonPipe],
  styleUrl: './script-bar.css',
  template: `
    @let step = player.step();
    @if (step || player.ending()) {
      <aside aria-label="Scripted agent" toolIgnore>
        <div>
          <p class="label">A script, not an AI</p>
          <p role="status">{{ step?.caption ?? player.ending() }}</p>
          @if (step) {
            <code>{{ step.tool }} {{ step.input | json }}</code>
          }
        </div>
        <button class="button" (click)="step ? player.giveBack() : player.dismiss()">
          {{ step ? 'Stop' : 'Close' }}
        </button>
      </aside>
    }
  `,
})
export class ScriptBar {
  protected readonly player = inject(ScriptPlayer);
}
