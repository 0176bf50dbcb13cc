export const loadContent = (): Promise<typeof import('./serve')> => import('./serve');
