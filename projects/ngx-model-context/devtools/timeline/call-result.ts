import { Component, input } from '@angular/core';
import type { CallEntry } from './call-entry';

@Component({
  selector: 'mc-call-result',
  template: `
    @if (call().interim(); as interim) {
      <p class="muted">The agent was told that the form still waits:</p>
      <pre>{{ interim }}</pre>
    }
    @if (call().end; as end) {
      @if (call().interim()) {
        <p class="muted">Then came the outcome, which get_outcome gives:</p>
      }
      <pre>{{ end.result }}</pre>
      @if (end.outcome === 'cancelled' && call().activated()) {
        <p class="muted">The tool had started. Cancelling does not take back what it changed.</p>
      }
    }
  `,
})
export class CallResult {
  readonly call = input.required<CallEntry>();
}
