import { Component, input } from '@angular/core';
import { ReadonlyFieldTree } from '@angular/forms/signals';

/** A field's first error, once the user or an agent has been at it. */
@Component({
  selector: 'app-field-error',
  host: { 'aria-live': 'polite' },
  // Its line is kept free: an error that appears on blur would move what the user is clicking.
  styles: ':host { display: flow-root; min-height: 2rem }',
  template: `
    @let state = for()();
    @if (state.touched() && state.errors()[0]; as error) {
      <p class="error">{{ error.message ?? 'Check this value.' }}</p>
    }
  `,
})
export class FieldError {
  readonly for = input.required<ReadonlyFieldTree<unknown>>();
}
