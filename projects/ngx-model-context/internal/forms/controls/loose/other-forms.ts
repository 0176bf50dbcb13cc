import type { AbstractControl, FormControl } from '@angular/forms';
import type { Binding, FieldError, Flags, Rules } from '../../models/field';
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

  /** Radios that each have a control of their own, as one field. */
  radios(set: readonly Found[]): ReactiveField {
    const control = set[0].directive!.control!;
    this.bindings.set(control, [...set]);
    const known = this.fields.get(control);
    const field = known instanceof RadioSet ? known : new RadioSet(control, this);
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

/** The checked radio's control has a choice at once, and the others only after a render. */
class RadioSet extends ReactiveField {
  override value(): unknown {
    return this.chosen().value;
  }

  override flags(): Flags {
    const { dirty, touched } = this.chosen();
    return { dirty, touched };
  }

  override errors(deep: boolean): FieldError[] {
    return this.chosen().invalid ? super.errors(deep) : [];
  }

  private chosen(): AbstractControl {
    const isChecked = ({ element }: Found): boolean => element.matches(':checked, :has(:checked)');
    return (this.bindings() as Found[]).find(isChecked)?.directive?.control ?? this.control;
  }
}
