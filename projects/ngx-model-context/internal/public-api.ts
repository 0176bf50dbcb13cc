/**
 * What the library's entry points share. It is outside the compatibility promise: do not import it.
 *
 * @packageDocumentation
 */
export type { CallFailure, FailureDetails, Issue } from './failure';
export type {
  Fit,
  HandlerCall,
  Job,
  PreparedCall,
  Reader,
  RequestReaderKey,
  ToolHandler,
  TrackedWork,
  WithHandler,
} from './handler';
export { HOST_FINDER, POLYFILL_LOADER } from './host/find-host';
export { HostConnection } from './host/host-connection';
export type { Host, HostDescriptor, HostTool, HostToolHandle } from './host/host';
export type { Path, Schema, SchemaObject } from './schema';
export { guardRenderedForms, stripFormAttributes } from './form-attributes';
