export { type NavigationPage, provideNavigationTool } from './provide-navigation-tool';
export { provideRouteTools } from './provide-route-tools';
