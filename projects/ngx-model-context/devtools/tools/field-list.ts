import { Component, computed, DOCUMENT, inject, input } from '@angular/core';
import type { ToolInfo } from 'ngx-model-context';
import { exposeLine } from 'ngx-model-context/internal/coverage';
import { Snippet } from '../coverage/snippet';
import { parametersOf } from '../schema/parameters';
import { formNamed } from './form-named';

/** For a form of this app: which fields agents are offered, and why not the others. */
@Component({
  selector: 'mc-field-list',
  imports: [Snippet],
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
            @if (field.line; as line) {
              <p class="muted">That is, {{ line.where }}:</p>
              <mc-snippet [code]="line.code" />
            }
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
    const form = window === this.window ? formNamed(name) : undefined;
    if (!form) return undefined;
    const fields = form.fields();
    // A list's rows stand as one.
    const offered = new Set(fields.filter(({ offered }) => offered).map(({ path }) => path));
    const leftOut = new Map(
      fields
        .filter(({ offered }) => !offered)
        .map((field) => {
          const {
            path,
            slot: { leftOut },
          } = field;
          return [
            `${path} ${leftOut?.reason}`,
            { path, ...leftOut, line: exposeLine(form, field) },
          ];
        }),
    );
    return { offered: [...offered], leftOut: [...leftOut.values()] };
  });
}
