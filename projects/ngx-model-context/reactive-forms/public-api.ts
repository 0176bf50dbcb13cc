export {
  type AgentSubmitEvent,
  type BoundControl,
  type ControlAdapter,
  type ControlDescription,
  type ControlOption,
  type ControlPart,
  type FormToolEvent,
  provideControlAdapters,
  respondTo,
  type ToolFieldHints,
  type ToolFieldOption,
} from 'ngx-model-context/internal/forms';
export { ReactiveFormTool } from './reactive-form-tool';
