import { asShown } from 'ngx-model-context/internal/see';
import type { ControlAdapter, ControlDescription } from './control-adapter';
import { datetime } from './ionic-datetime';
import { type IonElement, entering } from './ionic-events';

type Compare = ControlDescription['compareWith'];

function chooser(selector: string, choices: string): ControlAdapter {
  return {
    selector,
    read({ element, part }) {
      const host = element as IonElement;
      const compare = host['compareWith'] as Compare | string | null;
      const keyOf = (value: unknown): unknown =>
        (value as Record<string, unknown> | null)?.[compare as string];
      return {
        kind: 'choice',
        multiple: Boolean(host['multiple']),
        label: host['label'] as string | undefined,
        options: Array.from(element.querySelectorAll<IonElement>(choices), (choice) => ({
          value: choice['value'] === undefined ? choice.textContent : choice['value'],
          // An option draws nothing itself: its text is shown by the chooser's popup.
          label: part(choice).label() || asShown(choice.textContent),
          disabled: Boolean(choice['disabled']),
        })),
        compareWith:
          typeof compare === 'string' ? (a, b) => keyOf(a) === keyOf(b) : (compare ?? undefined),
        ...entering(host, (value) => ({ value })),
      };
    },
  };
}

const toggle: ControlAdapter = {
  selector: 'ion-checkbox, ion-toggle',
  read({ element, label }) {
    const host = element as IonElement;
    return {
      kind: 'boolean',
      label: label(),
      ...entering(host, (checked) => ({ checked, value: host['value'] })),
    };
  },
};

const range: ControlAdapter = {
  selector: 'ion-range',
  read({ element }) {
    const host = element as IonElement;
    const single: ControlDescription = {
      kind: 'number',
      label: host['label'] as string | undefined,
      min: Number(host['min']),
      max: Number(host['max']),
      // Its step holds for the knob only with `snaps`. Without, the step sets the decimal places.
      step: host['snaps']
        ? Number(host['step'])
        : 10 ** -(String(host['step']).split('.')[1]?.length ?? 0),
      ...entering(host, (value) => ({ value }), ['ionInput', 'ionChange']),
    };
    if (!host['dualKnobs']) return single;
    return {
      ...single,
      range: true,
      toModel: (ends) => ends && { lower: (ends as number[])[0], upper: (ends as number[])[1] },
      toJson(value) {
        const { lower, upper } = value as Record<string, number | undefined>;
        return lower === undefined ? null : [lower, upper];
      },
    };
  },
};

/** Ionic. Its text controls hold a native one, and need no adapter. */
export const ADAPTERS: readonly ControlAdapter[] = [
  chooser('ion-select', 'ion-select-option'),
  chooser('ion-radio-group', 'ion-radio'),
  chooser('ion-segment', 'ion-segment-button'),
  toggle,
  range,
  datetime,
  {
    selector: 'ion-input-otp, ion-input',
    // The toggle makes a password's input plain text.
    matches: ({ element }) =>
      element.localName === 'ion-input-otp' || !!element.querySelector('ion-input-password-toggle'),
    read: () => ({ kind: 'text', secret: true }),
  },
];
