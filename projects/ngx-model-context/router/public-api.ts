export type { NavigationPage } from './navigation-page';
export { provideNavigationTool } from './provide-navigation-tool';
export { provideRouteTools } from './provide-route-tools';
