import { WritableSignal, effect, signal } from '@angular/core';

export interface Format<Value> {
  /** `undefined` or a throw if the text is damaged. */
  read(text: string): Value | undefined;
  write(value: Value): string;
}

/** A signal whose value survives a reload of this tab. Needs an injection context. */
export function tabSignal<Value>(
  name: string,
  initial: Value,
  format: Format<Value>,
): WritableSignal<Value> {
  const key = `slice-and-signal.${name}`;
  const state = signal(
    unlessItThrows(() => {
      const text = sessionStorage.getItem(key);
      return text === null ? undefined : format.read(text);
    }) ?? initial,
  );
  effect(() => {
    const text = format.write(state());
    unlessItThrows(() => sessionStorage.setItem(key, text));
  });
  return state;
}

/** Storage may be full, damaged or forbidden. The shop then works on, and a reload starts anew. */
function unlessItThrows<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
