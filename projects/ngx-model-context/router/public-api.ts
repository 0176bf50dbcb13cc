export type { NavigationPage } from 'ngx-model-context/internal/navigation';
export { provideNavigationTool } from './provide-navigation-tool';
export { provideRouteTools } from './provide-route-tools';
