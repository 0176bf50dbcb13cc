export { provideModelContextTesting } from './provide-model-context-testing';
export { TestAgent } from './test-agent';
export type { CoverageGap } from 'ngx-model-context/internal/coverage';
