import type { ControlDescription } from './control-adapter';
import { send } from './send';

/** Ionic's controls are custom elements, whose inputs are their properties. */
export type IonElement = HTMLElement & Record<string, unknown>;

/** Enters a value as the element does: it takes the value, and its events tell the form. */
export function entering(
  host: IonElement,
  detailOf: (value: unknown) => { value: unknown; checked?: unknown },
  events = ['ionChange'],
): Pick<ControlDescription, 'enter' | 'focusTarget' | 'locked'> {
  const fire = (type: string, detail?: object): void => send(host, type, { detail });
  return {
    locked: Boolean(host['disabled'] || host['readonly']),
    focusTarget: null,
    enter(value) {
      const detail = detailOf(value);
      fire('ionFocus');
      host['checked' in detail ? 'checked' : 'value'] = value;
      for (const type of events) fire(type, detail);
      fire('ionBlur');
    },
  };
}
