import { Directive, inject, input } from '@angular/core';
import { NG_VALUE_ACCESSOR, NgControl } from '@angular/forms';
import { type FieldTree, FormRoot, submit } from '@angular/forms/signals';
import { FormToolBase, loadSignalEngine } from 'ngx-model-context/internal/forms';
import { HINTS } from './metadata-keys';
import { RESPONDERS } from './responders';

/**
 * Offers a Signal Form to agents as a tool. They can fill what the user can fill, secrets aside,
 * and the user submits unless the form has `toolautosubmit`.
 */
@Directive({
  selector: '[formRoot][toolname], [toolForm][toolname]:not(ng-container)',
  exportAs: 'formTool',
})
export class FormTool extends FormToolBase {
  /** The field tree of a form without `FormRoot`, or one wizard step's part of it. */
  readonly toolForm = input<(() => { readonly fieldTree: unknown }) | null>();

  constructor() {
    super();
    const root = inject(FormRoot, { self: true, optional: true });
    this.connect(loadSignalEngine, {
      tree: () => (this.toolForm() ?? root?.fieldTree()) as FieldTree<unknown> | undefined,
      rootTree: () => root?.fieldTree(),
      api: {
        hints: HINTS,
        responders: RESPONDERS,
        valueAccessor: NG_VALUE_ACCESSOR,
        NgControl,
        submit,
      },
    });
  }
}
