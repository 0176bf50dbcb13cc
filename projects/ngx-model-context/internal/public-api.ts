/**
 * What the library's entry points share. It is outside the compatibility promise: do not import it.
 *
 * @packageDocumentation
 */
export type { CallFailure, FormCall, FormExtras, FormStages, Issue, Path } from './form-extras';
export { HOST_FINDER, POLYFILL_LOADER } from './host/find-host';
export { HostConnection } from './host/host-connection';
export type { Host, HostDescriptor, HostTool, HostToolHandle } from './host/host';
export type { Schema, SchemaObject } from './schema';
