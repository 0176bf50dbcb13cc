import { Directive, ElementRef, inject, input } from '@angular/core';
import {
  type AbstractControl,
  ControlContainer,
  FormControl,
  NgControl,
  Validators,
} from '@angular/forms';
import {
  FormToolBase,
  loadReactiveEngine,
  type ToolFieldHints,
} from 'ngx-model-context/internal/forms';

/**
 * Offers a `[formGroup]`, an `ngForm` or the controls in a `toolGroup` to agents as a tool, by the
 * rules of `FormTool`. A `<form>` that is none of these stays the browser's own declarative tool.
 */
@Directive({
  selector:
    'form[toolname]:not([formRoot]):not([toolForm]), [formGroup][toolname]:not(ng-container), [ngForm][toolname], ng-form[toolname], [toolGroup][toolname]',
  exportAs: 'formTool',
  host: {
    '[attr.toolname]': 'isPlain && toolname() || null',
    '[attr.tooldescription]': 'isPlain && tooldescription() || null',
    '[attr.toolautosubmit]': 'isPlain && toolautosubmit() ? "" : null',
  },
})
export class ReactiveFormTool extends FormToolBase {
  /**
   * Hints by dotted path, where `*` stands for any row or key: `'items.*.size'`. `item` returns the
   * row's control. Naming a control that is added later lets one call reveal and fill it.
   */
  readonly toolFields = input<Readonly<
    Record<string, ToolFieldHints<unknown, AbstractControl>>
  > | null>();

  /** @internal */
  protected readonly isPlain: boolean;

  constructor() {
    super();
    const container = inject(ControlContainer, { self: true, optional: true });
    this.isPlain = !container && !inject(ElementRef).nativeElement.hasAttribute('toolGroup');
    if (this.isPlain) return;
    this.connect(loadReactiveEngine, {
      container,
      hints: () => this.toolFields() ?? {},
      api: { FormControl, NgControl, Validators },
    });
  }
}
