import { effect } from '@angular/core';
import type {
  AbstractControl,
  ControlContainer,
  FormGroupDirective,
  NgControl,
  NgForm,
  NgModel,
} from '@angular/forms';
import type { Binding, Field, Rules } from '../field';
import type { CallListener, FormModel, ModelSetting } from '../form-model';
import { byControl, findBindings, findHolders, markViews } from './find-bindings';
import { allControls, childControls } from './controls';
import { type ReactiveApi, rulesOf } from './probe-rules';
import { ReactiveField, type ReactiveTree } from './reactive-field';
import { isUntouched, watchResets } from './resets';

export interface ReactiveSource {
  readonly container: ControlContainer;
  readonly hints: ReactiveTree['hints'];
  readonly api: ReactiveApi & { readonly NgControl: typeof NgControl };
}

/** A `[formGroup]` or `ngForm` form. */
export class ReactiveModel implements FormModel, ReactiveTree {
  readonly root: ReactiveField;
  readonly api: ReactiveSource['api'];
  readonly hints: ReactiveTree['hints'];
  private readonly container: ControlContainer;
  readonly submitsMore = false;
  readonly noticesAll = false;
  readonly settlesAfterRender: boolean;
  readonly close: () => void;
  private readonly fields = new WeakMap<AbstractControl, ReactiveField>();
  private bindings = new Map<AbstractControl | null, Binding[]>();
  private rules = new Map<AbstractControl, Rules>();
  private fingerprint: unknown[] = [];

  constructor(
    { container, hints, api }: ReactiveSource,
    private readonly setting: ModelSetting,
  ) {
    [this.container, this.hints, this.api] = [container, hints, api];
    this.root = this.field(container.control!, []);
    this.settlesAfterRender = !('directives' in container);
    const following = effect(
      () => {
        for (const { options } of Object.values(hints())) {
          if (typeof options === 'function') options();
        }
        this.fingerprint = [];
      },
      { injector: setting.injector },
    );
    // A validator can be added without causing a render.
    const statuses = this.root.control.statusChanges.subscribe(() => setting.changed());
    this.close = () => {
      following.destroy();
      statuses.unsubscribe();
    };
  }

  field(control: AbstractControl, path: readonly string[]): ReactiveField {
    const field = this.fields.get(control) ?? new ReactiveField(control, this);
    this.fields.set(control, field);
    field.path = path;
    return field;
  }

  bindingsOf(control: AbstractControl): readonly Binding[] {
    return this.bindings.get(control) ?? [];
  }

  /** A sample row is in no form, so it was not asked with the rest. */
  rulesOf(control: AbstractControl): Rules {
    return this.rules.get(control) ?? rulesOf([[control, undefined]], this.api).get(control) ?? {};
  }

  prepare(detached: readonly Element[]): boolean {
    const { element } = this.setting;
    const found = [element, ...detached].flatMap((root) => findBindings(root, this.api.NgControl));
    const controls = allControls(this.root.control);
    this.bindings = byControl(found);
    const isUnbound = (each: AbstractControl): boolean =>
      !('controls' in each || this.bindings.has(each));
    for (const [control, holder] of findHolders(element, controls.filter(isUnbound))) {
      this.bindings.set(control, [holder]);
    }
    this.rules = rulesOf(
      controls.map((each) => [each, this.bindingsOf(each)[0]?.element]),
      this.api,
    );
    if (ngDevMode) this.warnOfUnfound();
    // `ngModel` joins its form a microtask after it renders.
    return !found.some(({ directive }) => {
      const { formDirective, options, path } = directive as NgModel;
      const joins =
        'options' in directive && formDirective === this.container && !options?.standalone;
      return joins && !this.root.control.get(path);
    });
  }

  /** Controls tell of few of their changes, and of none under `emitEvent: false`. */
  takeChange(): boolean {
    const before = this.fingerprint;
    const now: unknown[] = (this.fingerprint = []);
    const note = (control: AbstractControl): void => {
      now.push(control, control.validator, control.disabled, control.value?.constructor);
      for (const [, child] of childControls(control)) note(child);
    };
    note(this.root.control);
    return now.length !== before.length || now.some((each, index) => each !== before[index]);
  }

  markForCheck(): void {
    markViews(this.setting.element);
  }

  isDisabled(): boolean {
    return this.root.control.disabled;
  }

  isSubmitting(): boolean {
    return false;
  }

  isUntouched(): boolean {
    return isUntouched(this.root.control);
  }

  isInvalid(): boolean {
    return this.root.errors(true).length > 0;
  }

  swallowsSubmit(): boolean {
    return !(this.container as FormGroupDirective | NgForm).ngSubmit?.observed;
  }

  commit(spared: readonly Field[] = []): void {
    for (const control of this.bindings.keys()) {
      const field = control && this.fields.get(control);
      if (field && !spared.includes(field) && !Object.is(field.value(), control.value))
        field.write(field.value());
    }
    this.root.control.markAllAsTouched();
  }

  forgetErrors(fields: readonly Field[]): void {
    for (const { control } of fields as ReactiveField[]) {
      if (control.errors) control.updateValueAndValidity({ emitEvent: false });
    }
  }

  watch(listener: CallListener): () => void {
    return watchResets(this.root.control, () => listener.reset(), this.setting);
  }

  private warnOfUnfound(): void {
    for (const { control, path } of (this.container as FormGroupDirective).directives ?? []) {
      if (this.bindings.has(control) || this.field(control, path).hints().expose !== undefined) {
        continue;
      }
      this.setting.warn(
        `"${path.join('.')}" is left out while its control is outside the form element. Move it inside, or set expose for it in [toolFields].`,
      );
    }
  }
}
