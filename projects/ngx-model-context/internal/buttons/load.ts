export const loadButtons = (): Promise<typeof import('./buttons')> => import('./buttons');
