import { Component, computed, inject } from '@angular/core';
import { ModelContextService, ModelContextSupport } from 'ngx-model-context';
import { onPolyfill } from './polyfill';

const LABELS: Record<ModelContextSupport, string> = {
  available: 'Native WebMCP',
  loading: 'Loading WebMCP',
  unsupported: 'No WebMCP here',
  insecure: 'WebMCP needs HTTPS',
  blocked: 'WebMCP is blocked',
};

/** Says whether agents reach the page through the browser's WebMCP or the polyfill. */
@Component({
  selector: 'app-support-badge',
  template: '{{ label() }}',
  host: { '[class.available]': 'available()' },
  styles: `
    :host {
      padding: 0.3rem 0.75rem;
      border-radius: 1rem;
      background: var(--well);
      color: var(--muted);
      font-size: 0.8125rem;
      font-weight: 600;
      white-space: nowrap;
    }

    :host(.available) {
      background: var(--basil-wash);
      color: var(--basil);
    }
  `,
})
export class SupportBadge {
  private readonly support = inject(ModelContextService).support;

  protected readonly available = computed(() => this.support() === 'available');
  protected readonly label = computed(() =>
    this.available() && onPolyfill() ? 'WebMCP polyfill' : LABELS[this.support()],
  );
}
