/**
 * What the form directives share, and the way to their engine. Do not import it.
 *
 * @packageDocumentation
 */
export type { AgentSubmitEvent } from './api/agent-submit-event';
export { loadFilterEngine, loadReactiveEngine, loadSignalEngine } from './api/engines';
export type { Filter } from './api/filter';
export { FormToolBase, type FormToolEvent } from './api/form-tool-base';
export type { ToolFieldHints, ToolFieldOption } from './api/hints';
export { provideControlAdapters } from './api/provide-control-adapters';
export { respondTo } from './api/respond-to';
