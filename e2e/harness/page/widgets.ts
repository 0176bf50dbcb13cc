import {
  ChangeDetectionStrategy,
  Component,
  Directive,
  forwardRef,
  inject,
  signal,
} from '@angular/core';
import {
  ControlContainer,
  NG_ASYNC_VALIDATORS,
  NG_VALIDATORS,
  NG_VALUE_ACCESSOR,
  ReactiveFormsModule,
} from '@angular/forms';

const provideSelf = (provide: unknown, self: () => unknown) => ({
  provide,
  useExisting: forwardRef(self),
  multi: true,
});

/** A custom control with no native input in it. */
@Component({
  selector: 'app-stars',
  template: `<span>{{ value() }} stars</span>`,
  providers: [provideSelf(NG_VALUE_ACCESSOR, () => Stars)],
})
export class Stars {
  readonly value = signal<unknown>(undefined);
  writeValue = (value: unknown) => this.value.set(value);
  registerOnChange = () => undefined;
  registerOnTouched = () => undefined;
}

/** A custom control round a native input. */
@Component({
  selector: 'app-pin',
  template: `<input type="password" aria-label="PIN" />`,
  providers: [provideSelf(NG_VALUE_ACCESSOR, () => Pin)],
})
export class Pin extends Stars {}

/** A child component that shares its parent's form. */
@Component({
  selector: 'app-city',
  imports: [ReactiveFormsModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<label>City <input formControlName="city" /></label>
    @if (parent.value.city === 'Leeds') {
      <input formControlName="ward" />
    }`,
  viewProviders: [
    { provide: ControlContainer, useFactory: () => inject(ControlContainer, { skipSelf: true }) },
  ],
})
export class City {
  readonly parent = inject(ControlContainer);
}

function checksDirective(token: unknown, key: 'sync' | 'async') {
  class Checks {
    checks: any;
    validate(control: unknown) {
      return this.checks[key]?.(control) ?? (key === 'async' ? Promise.resolve(null) : null);
    }
  }
  const providers = [provideSelf(token, () => Checks)];
  return Directive({ selector: '[checks]', inputs: ['checks'], providers })(Checks);
}

export const WIDGETS = [
  Stars,
  Pin,
  City,
  checksDirective(NG_VALIDATORS, 'sync'),
  checksDirective(NG_ASYNC_VALIDATORS, 'async'),
];
