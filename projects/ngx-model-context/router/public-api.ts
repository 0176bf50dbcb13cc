export { provideRouteTools } from './provide-route-tools';
