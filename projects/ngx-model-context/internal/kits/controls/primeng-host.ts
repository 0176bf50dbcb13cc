/** What every form control of PrimeNG has. */
export interface Host {
  writeValue(value: unknown): void;
  onModelChange(value: unknown): void;
}

/** The selector for components that are spelt both as `p-multi-select` and as `p-multiselect`. */
export function tags(...names: string[]): string {
  return names.map((name) => `p-${name}, p-${name.replace('-', '')}`).join();
}

/** Shows a value and tells the form of it, so that a blur which follows reads the new one. */
export function write(host: Host, value: unknown): void {
  host.writeValue(value);
  host.onModelChange(value);
}

/** Payloads carry the person's event, and handlers may call its methods. */
export function originalEvent(): Event {
  return new MouseEvent('click');
}
