export { provideModelContextTesting } from './provide-model-context-testing';
export { TestAgent } from './test-agent';
