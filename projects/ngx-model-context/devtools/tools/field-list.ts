import { Component, computed, DOCUMENT, inject, input } from '@angular/core';
import type { ToolInfo } from 'ngx-model-context';
import { parametersOf } from '../schema/parameters';
import { formNamed } from './form-named';

/** For a form of this app: which fields agents are offered, and why not the others. */
@Component({
  selector: 'mc-field-list',
  template: `
    @if (fields(); as fields) {
      <ul class="parameters" aria-label="Fields">
        <li><strong>Offered:</strong> {{ fields.offered.join(', ') || 'no field' }}</li>
        @for (field of fields.leftOut; track $index) {
          <li class="left-out">
            <strong>{{ listed().has(field.path) ? 'Listed, but closed now' : 'Left out' }}: </strong
            ><code class="name">{{ field.path }}</code>
            <p>{{ field.reason }}</p>
            <p class="muted">{{ field.fix }}</p>
          </li>
        }
      </ul>
    }
  `,
})
export class FieldList {
  readonly tool = input.required<ToolInfo>();

  private readonly window = inject(DOCUMENT).defaultView;

  /** `expose: true` keeps a field in the schema while it cannot be set. */
  protected readonly listed = computed(
    () => new Set(parametersOf(this.tool().inputSchema).map(({ path }) => path)),
  );

  protected readonly fields = computed(() => {
    const { name, window } = this.tool();
    const fields = window === this.window ? formNamed(name)?.fields() : undefined;
    if (!fields) return undefined;
    // A list's rows stand as one.
    const offered = new Set(fields.filter(({ offered }) => offered).map(({ path }) => path));
    const leftOut = new Map(
      fields
        .filter(({ offered }) => !offered)
        .map(({ path, slot: { leftOut } }) => [`${path} ${leftOut?.reason}`, { path, ...leftOut }]),
    );
    return { offered: [...offered], leftOut: [...leftOut.values()] };
  });
}
