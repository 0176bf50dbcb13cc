import type { ToolHandler } from 'ngx-model-context/internal';

/** The members that make a definition a handler's. The core then never calls `execute`. */
export function withHandler(handler: ToolHandler): { '~handler': ToolHandler; execute(): never } {
  return {
    '~handler': handler,
    execute: () => {
      throw new Error('This tool runs through its handler.');
    },
  };
}

/** Code that is fetched once it is needed, as for the first call. Most visitors never make one. */
export class CallCode<TModule> {
  /** It is there by the time that a handler's `prepare` runs. */
  module!: TModule;

  constructor(private readonly fetch: () => Promise<TModule>) {}

  readonly load = (): Promise<unknown> | undefined =>
    this.module ? undefined : this.fetch().then((module) => (this.module = module));
}
