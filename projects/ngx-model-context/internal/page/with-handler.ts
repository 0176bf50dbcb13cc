/** The members that make a definition a handler's. The core then never calls `execute`. */
export function withHandler<THandler>(handler: THandler): {
  '~handler': THandler;
  execute(): never;
} {
  return {
    '~handler': handler,
    execute: () => {
      throw new Error('This tool runs through its handler.');
    },
  };
}
