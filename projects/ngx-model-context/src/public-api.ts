export { defineTool } from './define-tool';
export { ModelContextService } from './model-context-service';
export { provideModelContext, type ModelContextFeature } from './provide-model-context';
export { provideTools } from './provide-tools';
export { registerTool as ɵregisterTool } from './register-tool';
export type { ToolConfirmation } from './types/confirmation';
export type { ModelContextEvent, ToolCallEvent } from './types/events';
export type { ToolCall, ToolInterceptor } from './types/interceptor';
export type { ReadRequest, RequestReader } from './types/request-reader';
export type { JsonSchema, ToolInput } from './types/schema';
export type {
  ModelContextSupport,
  RegisterToolOptions,
  ToolRef,
  ToolStatus,
} from './types/registration';
export type { ToolAnnotations, ToolDefinition, ToolInfo, ToolList } from './types/tool';
export { ToolError } from './types/tool-error';
export { withConfirmation } from './with-confirmation';
export { withPolyfill } from './with-polyfill';
export { withPortableSchemas } from './with-portable-schemas';
export { withRequestReader } from './with-request-reader';
export { withToolInterceptors } from './with-tool-interceptors';
