export const loadNavigation = (): Promise<typeof import('./navigation-tool')> =>
  import('./navigation-tool');
