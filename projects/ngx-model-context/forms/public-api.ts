export type { AgentSubmitEvent } from './api/agent-submit-event';
export type * from './api/control-adapter';
export { FormTool } from './api/form-tool';
export type { FormToolEvent } from './api/form-tool-base';
export type { ToolFieldHints, ToolFieldOption } from './api/hints';
export { ReactiveFormTool } from './api/reactive-form-tool';
export { respondWith } from './api/respond-with';
export { toolField } from './api/tool-field';
export { toolSchema } from './api/tool-schema';
