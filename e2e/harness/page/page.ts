import { inject, Injector, signal } from '@angular/core';
import { type FormSpec, specAt, valueAt, withValueAt } from './spec';

/** What the component of every kind of form has. Tests reach it as `window.page`. */
export abstract class Page {
  readonly injector = inject(Injector);
  readonly m = signal<any>(undefined);
  readonly s = signal<any>(undefined);
  readonly log = {
    runs: [] as any[],
    outputs: [] as any[],
    submits: [] as any[],
    heard: [] as any[],
  };

  constructor(readonly spec: FormSpec) {
    this.m.set(spec.model);
    this.s.set({ name: 'save', ...spec.state });
  }

  abstract isValid(): boolean;
  abstract flags(path: string): { dirty: boolean; touched: boolean };
  abstract reset(): void;
  abstract respond(value: unknown): void;

  get(path: string) {
    return valueAt(this.m(), path);
  }

  put(path: string, value: unknown) {
    this.m.update((model) => withValueAt(model, path.split('.'), value));
  }

  set(state: object) {
    this.s.update((before) => ({ ...before, ...state }));
  }

  rules(path: string) {
    return specAt(this.spec, path);
  }

  /** The app's own action. It resolves to errors by path. */
  protected async act(): Promise<[string, string][]> {
    this.log.runs.push({ value: structuredClone(this.m()), isValid: this.isValid() });
    return Object.entries((await this.spec.action?.(this)) ?? {});
  }
}
