export type { AgentSubmitEvent } from './agent-submit-event';
export { FormTool } from './form-tool';
export type { FormToolEvent } from './form-tool-base';
export type { ToolFieldHints, ToolFieldOption } from './hints';
export { ReactiveFormTool } from './reactive-form-tool';
export { respondWith } from './respond-with';
export { toolField } from './tool-field';
export { toolSchema } from './tool-schema';
