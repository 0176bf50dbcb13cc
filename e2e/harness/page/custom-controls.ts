import {
  Component,
  Directive,
  ElementRef,
  forwardRef,
  inject,
  Input,
  model,
  Output,
  signal,
} from '@angular/core';
import {
  FormControl,
  FormGroup,
  FormsModule,
  NG_VALUE_ACCESSOR,
  ReactiveFormsModule,
} from '@angular/forms';
import { provideControlAdapters } from 'ngx-model-context/forms';

// Controls as apps write them. No adapter ships for any.

const asAccessor = (self: () => unknown) => [
  { provide: NG_VALUE_ACCESSOR, useExisting: forwardRef(self), multi: true },
];

class Accessor {
  readonly value = signal<any>(null);
  onChange: (value: unknown) => void = () => undefined;
  writeValue(value: unknown) {
    this.value.set(value);
  }
  registerOnChange(onChange: (value: unknown) => void) {
    this.onChange = onChange;
  }
  registerOnTouched() {
    return undefined;
  }
  pick(value: unknown) {
    this.writeValue(value);
    this.onChange(value);
  }
}

@Component({
  selector: 'app-size',
  template: `<input role="combobox" aria-expanded="false" aria-controls="none" />`,
  providers: asAccessor(() => Size),
})
class Size extends Accessor {}

/** It listens to keys alone, and takes only digits and a point. */
@Directive({
  selector: '[appMoney]',
  host: { '(keydown)': 'press($event)' },
  providers: asAccessor(() => Money),
})
class Money extends Accessor {
  private readonly input = inject(ElementRef).nativeElement;
  override writeValue(value: unknown) {
    this.input.value = value ?? '';
  }
  press(event: KeyboardEvent) {
    if (event.key === 'Tab') return;
    event.preventDefault();
    if (event.key === 'Backspace') this.input.value = '';
    else if (/^[\d.]$/.test(event.key)) this.input.value += event.key;
    else return;
    this.onChange(this.input.value ? Number(this.input.value) : null);
  }
}

@Component({
  selector: 'app-shout',
  template: `<input [value]="value() ?? ''" (input)="pick($event.target.value.toUpperCase())" />`,
  providers: asAccessor(() => Shout),
})
class Shout extends Accessor {}

@Component({
  selector: 'app-phone',
  imports: [ReactiveFormsModule],
  template: `<div [formGroup]="parts">
    <input aria-label="Area" formControlName="area" />
    <input aria-label="Line" formControlName="line" />
  </div>`,
  providers: asAccessor(() => Phone),
})
class Phone extends Accessor {
  readonly parts = new FormGroup({ area: new FormControl(''), line: new FormControl('') });
  override writeValue(value: any) {
    const [area = '', line = ''] = value?.split('-') ?? [];
    this.parts.setValue({ area, line }, { emitEvent: false });
  }
  override registerOnChange(onChange: (value: unknown) => void) {
    this.parts.valueChanges.subscribe(({ area, line }) => onChange(`${area}-${line}`));
  }
}

@Component({
  selector: 'app-swatches',
  template: `@for (colour of ['red', 'blue']; track colour) {
      <button type="button" (click)="pick(colour)">{{ colour }}</button>
    }
    {{ value() }}`,
  providers: asAccessor(() => Swatches),
})
class Swatches extends Accessor {
  @Input() appDisabled: unknown;
  @Input() appReadonly: unknown;
  @Input() loading: unknown;
}

/** A Signal Forms `FormValueControl`. Compiled in the page, `model()` needs its decorators. */
class Counter {
  readonly value = model(0);
}
(Input as any)({ isSignal: true, alias: 'value' })(Counter.prototype, 'value');
Output('valueChange')(Counter.prototype, 'value');
Component({
  selector: 'app-counter',
  template: `<button type="button" (click)="value.set(value() + 1)">More</button> {{ value() }}`,
})(Counter);

/** It brings an adapter of its own for the swatches inside it. */
@Directive({
  selector: '[appOnlyBlue]',
  providers: [
    provideControlAdapters([
      {
        selector: 'app-swatches',
        read: () => ({ kind: 'choice', options: [{ value: 'blue', label: 'Blue' }] }),
      },
    ]),
  ],
})
class OnlyBlue {}

/** How many texts are on their way through a debounce. */
export const debouncing = new Set<unknown>();

@Component({
  selector: 'app-slow',
  template: `<input #box type="text" [attr.id]="boxId" (input)="type(box.value)" />`,
  providers: asAccessor(() => Slow),
})
class Slow extends Accessor {
  @Input() boxId: string | undefined;
  @Input() ms = 500;
  private readonly host = inject(ElementRef).nativeElement;
  private timer: any;
  override writeValue(value: unknown) {
    this.host.querySelector('input').value = value ?? '';
  }
  type(text: string) {
    clearTimeout(this.timer);
    debouncing.add(this);
    this.timer = setTimeout(() => (debouncing.delete(this), this.onChange(text)), this.ms);
  }
}

/** It edits an object as rows of a key and a value. */
@Component({
  selector: 'app-pairs',
  imports: [FormsModule],
  template: `<button type="button" toolAdd="pairs" (click)="add()">Add</button>
    @for (pair of pairs(); track pair) {
      <p>
        <input aria-label="Key" [(ngModel)]="pair[0]" (change)="tell()" />
        <input aria-label="Value" [(ngModel)]="pair[1]" (change)="tell()" />
        <button type="button" toolRemove (click)="remove($index)">Remove</button>
      </p>
    }`,
  providers: asAccessor(() => Pairs),
})
class Pairs extends Accessor {
  readonly pairs = signal<string[][]>([]);
  override writeValue(value: any) {
    this.pairs.set(Object.entries(value ?? {}));
  }
  add() {
    this.pairs.update((pairs) => [...pairs, ['', '']]);
  }
  remove(at: number) {
    this.pairs.update((pairs) => pairs.filter((_, index) => index !== at));
    this.tell();
  }
  tell() {
    this.onChange(Object.fromEntries(this.pairs().filter(([key]) => key)));
  }
}

export const CUSTOM_CONTROLS = [
  Pairs,
  Slow,
  Size,
  Money,
  Shout,
  Phone,
  Swatches,
  Counter,
  OnlyBlue,
];
