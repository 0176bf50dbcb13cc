import { effect, untracked } from '@angular/core';
import {
  type AbstractControl,
  FormArray,
  FormControl,
  FormGroup,
  Validators,
} from '@angular/forms';
import type { AgentSubmitEvent } from 'ngx-model-context/forms';
import { Page } from './page';
import type { FormSpec } from './spec';

/** What reactive and template-driven forms share. */
abstract class ControlPage extends Page {
  abstract form: FormGroup;
  hints: Record<string, any> = Object.fromEntries(
    Object.entries(this.spec.fields ?? {})
      .filter(([, { hints }]) => hints)
      .map(([path, { hints }]) => [path, hints]),
  );
  private response: unknown;

  handle(event: AgentSubmitEvent) {
    if (!this.isValid()) return;
    this.response = undefined;
    const outcome = this.act().then((errors) => {
      for (const [path, server] of errors) this.at(path).setErrors({ server });
      return this.response;
    });
    if (event.agentInvoked && !this.s().silent) event.respondWith!(outcome);
  }

  at(path: string): any {
    return path ? this.form.get(path) : this.form;
  }

  isValid() {
    return !this.form.invalid;
  }

  flags(path: string) {
    return { dirty: this.at(path).dirty, touched: this.at(path).touched };
  }

  reset() {
    this.form.reset(structuredClone(this.spec.model));
  }

  respond(value: unknown) {
    this.response = value;
  }

  private readonly made = new Map<string, object>();

  validators(path: string): any {
    const { check, checkAsync } = this.rules(path);
    const error = (custom?: string) => (custom ? { custom } : null);
    const validators = this.made.get(path) ?? {
      sync: check && ((control: AbstractControl) => error(check(control.value, this.m()))),
      async:
        checkAsync &&
        (async ({ value }: AbstractControl) => (value ? error(await checkAsync(value)) : null)),
    };
    this.made.set(path, validators);
    return validators;
  }
}

export class TemplatePage extends ControlPage {
  ngForm!: { form: FormGroup };

  get form() {
    return this.ngForm.form;
  }
}

export class ReactivePage extends ControlPage {
  readonly form: FormGroup;

  constructor(spec: FormSpec) {
    super(spec);
    this.form = this.build(spec.model, '') as FormGroup;
    for (const [path, hints] of Object.entries(this.hints)) {
      if (hints.item)
        this.hints[path] = { ...hints, item: () => this.build(hints.item(), `${path}.*`) };
    }
    this.form.valueChanges.subscribe(() => {
      this.m.set(this.form.getRawValue());
      this.lock(this.form, '');
    });
    effect(() => {
      this.s();
      untracked(() => this.lock(this.form, ''));
    });
  }

  rows(path: string) {
    this.m();
    return this.at(path).controls;
  }

  override put(path: string, value: unknown) {
    this.at(path).setValue(value);
  }

  private lock(control: any, path: string) {
    const isOff = this.rules(path).disabled?.(this.m(), this.s());
    if (isOff !== undefined && isOff !== control.disabled) {
      control[isOff ? 'disable' : 'enable']({ emitEvent: false });
    }
    if (isOff) return;
    for (const [key, child] of Object.entries(control.controls ?? {})) {
      this.lock(child, path ? `${path}.${key}` : key);
    }
  }

  private build(value: any, path: string): AbstractControl {
    const rules = this.rules(path);
    const { sync, async } = this.validators(path);
    const given = (['min', 'max', 'minLength', 'maxLength', 'pattern'] as const)
      .filter((rule) => rules[rule] !== undefined)
      .map((rule) => (Validators[rule] as any)(rules[rule]));
    const composed = Validators.compose([
      ...given,
      rules.required ? Validators.required : null,
      rules.email ? Validators.email : null,
      sync,
    ]);
    const options = { validators: composed, asyncValidators: async, updateOn: rules.commit };
    const child = (each: unknown, key: unknown) =>
      this.build(each, path ? `${path}.${key}` : `${key}`);

    if (rules.whole || (value?.constructor !== Object && !Array.isArray(value))) {
      return new FormControl(value, options);
    }
    if (Array.isArray(value)) return new FormArray(value.map(child), options);
    const entries = Object.entries(value).map(([key, each]) => [key, child(each, key)]);
    return new FormGroup(Object.fromEntries(entries), options);
  }
}
