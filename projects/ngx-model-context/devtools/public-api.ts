export { ModelContextInspector } from './model-context-inspector';
