import type { ControlAdapter } from './control-adapter';
import { partOf } from './parts';
import { send } from './send';

interface FieldConfig {
  readonly key?: string | number | (string | number)[];
  readonly fieldGroup?: readonly FieldConfig[];
}

interface MultiCheckbox {
  readonly props: { readonly type?: string; readonly label?: string; readonly options: unknown };
}

/** The paths of all a `<formly-form>`'s fields. One that an expression hides has no control meanwhile. */
export function pathsOf(form: Element): string[][] {
  const within = (fields: readonly FieldConfig[] | undefined, path: string[]): string[][] =>
    (fields ?? []).flatMap(({ key = [], fieldGroup }) => {
      const own = [...path, ...(Array.isArray(key) ? key.map(String) : `${key}`.split('.'))];
      return [own, ...within(fieldGroup, own)];
    });
  return within(partOf(form).input('fields') as FieldConfig[], []);
}

const multiCheckbox: ControlAdapter = {
  selector: '*',
  read({ element, component, part, value: held }) {
    const { type, label, options } = (component as MultiCheckbox).props;
    const boxes = Array.from(element.querySelectorAll('input'));
    // Options that come from a stream cannot be read.
    if (!Array.isArray(options) || options.length !== boxes.length) return undefined;
    const valueProp = Reflect.get((component as MultiCheckbox).props, 'valueProp') ?? 'value';
    const values = options.map((option) =>
      typeof valueProp === 'function' ? valueProp(option) : option[valueProp],
    );
    const ticked = (model: unknown): unknown[] =>
      type === 'array'
        ? ((model ?? []) as unknown[])
        : values.filter((value) => Object(model)[value]);
    return {
      kind: 'choice',
      multiple: true,
      label,
      focusTarget: null,
      options: boxes.map((box, index) => ({
        value: values[index],
        label: part(box).label(),
        disabled: box.disabled,
      })),
      toJson: ticked,
      toModel: (chosen) =>
        type === 'array'
          ? chosen
          : Object.fromEntries((chosen as unknown[]).map((value) => [value, true])),
      enter(value) {
        const [before, after] = [held(), value].map(ticked);
        boxes.forEach((box, index) => {
          // A click that bubbles would give the real focus to the box.
          if (before.includes(values[index]) !== after.includes(values[index]))
            send(box, 'click', { bubbles: false });
        });
      },
    };
  },
};

/** Formly. Its other fields are those of the kit under it. */
export const ADAPTERS: readonly ControlAdapter[] = [multiCheckbox];
