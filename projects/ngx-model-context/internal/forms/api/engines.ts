export const loadSignalEngine = (): Promise<unknown> => import('../engine/signal-engine');

export const loadReactiveEngine = (): Promise<unknown> => import('../engine/reactive-engine');
