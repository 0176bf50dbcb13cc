import { Component, input } from '@angular/core';
import { FieldTree, FormField } from '@angular/forms/signals';
import { EXTRA_OPTIONS, Extra, newExtra } from './extras';
import { FieldError } from './field-error';

@Component({
  selector: 'app-extras-editor',
  imports: [FieldError, FormField],
  templateUrl: './extras-editor.html',
  styles: `
    :host {
      display: block;
      container-type: inline-size;
    }

    .extra {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 4.25rem auto;
      gap: 0.5rem;
    }

    /* Beside the quantity, the choice would have no room for its price. */
    @container (width < 22rem) {
      .extra {
        grid-template-columns: 5rem auto;
      }

      select {
        grid-column: 1 / -1;
      }
    }
  `,
})
export class ExtrasEditor {
  readonly extras = input.required<FieldTree<Extra[]>>();

  protected readonly options = EXTRA_OPTIONS;

  protected add(): void {
    this.extras()().value.update((rows) => [...rows, newExtra()]);
  }

  protected remove(index: number): void {
    this.extras()().value.update((rows) => rows.toSpliced(index, 1));
  }
}
