export const loadSignalEngine = (): Promise<unknown> => import('../signal-engine');

export const loadReactiveEngine = (): Promise<unknown> => import('../reactive-engine');
