export {
  type AgentSubmitEvent,
  type FormToolEvent,
  provideControlAdapters,
  respondTo,
  type ToolFieldHints,
  type ToolFieldOption,
} from 'ngx-model-context/internal/forms';
export type {
  BoundControl,
  ControlAdapter,
  ControlDescription,
  ControlOption,
  ControlPart,
} from 'ngx-model-context/internal/kits/controls';
export { ReactiveFormTool } from './reactive-form-tool';
