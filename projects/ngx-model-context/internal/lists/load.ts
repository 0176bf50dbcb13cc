export const loadContent = (): Promise<typeof import('./serve')> => import('./serve');

export const loadListReport = (): Promise<typeof import('./report')> => import('./report');
