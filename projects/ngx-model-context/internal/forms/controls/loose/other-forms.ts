import type { AbstractControl, FormControl } from '@angular/forms';
import type { Binding, FieldError, Rules } from '../../models/field';
import { rulesOf } from '../../models/reactive/probe-rules';
import { ReactiveField, type ReactiveTree } from '../../models/reactive/reactive-field';
import type { Found } from './find-controls';

/** The controls of Angular's older forms that one element holds, and that belong to no form tool. */
export class OtherForms implements ReactiveTree {
  private readonly fields = new WeakMap<AbstractControl, ReactiveField>();
  private readonly bindings = new Map<AbstractControl | null, Found[]>();

  constructor(private readonly isStrict: boolean) {}

  update(found: readonly Found[]): void {
    this.bindings.clear();
    for (const each of found) {
      const control = each.directive?.control ?? null;
      this.bindings.set(control, [...(this.bindings.get(control) ?? []), each]);
    }
  }

  field(control: AbstractControl): ReactiveField {
    const field =
      this.fields.get(control) ?? new (this.isStrict ? ReactiveField : LenientField)(control, this);
    this.fields.set(control, field);
    return field;
  }

  bindingsOf(control: AbstractControl): readonly Binding[] {
    return this.bindings.get(control) ?? [];
  }

  rulesOf(control: AbstractControl): Rules {
    const element = this.bindingsOf(control)[0]?.element;
    if (!element) return {};
    const api = { FormControl: control.constructor as typeof FormControl };
    const rules = rulesOf([[control, element]], api).get(control);
    return { ...rules, required: this.isStrict && rules?.required };
  }

  hints(): Record<string, never> {
    return {};
  }
}

/** A box for a new tag may be required for its own button, and not for the form's. */
class LenientField extends ReactiveField {
  override errors(deep: boolean): FieldError[] {
    return this.control.dirty ? super.errors(deep) : [];
  }
}
