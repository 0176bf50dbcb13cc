import type { HostToolHandle } from 'ngx-model-context/internal';
import type { JsonSchema } from '../types/schema';
import type { ToolAnnotations, ToolInfo } from '../types/tool';

/** A listed tool as a plain object, the same on every host. */
export function toToolInfo(handle: HostToolHandle, ownWindow: Window): ToolInfo {
  return {
    name: handle.name,
    title: handle.title ?? '',
    description: handle.description,
    inputSchema: readSchema(handle.inputSchema) ?? { type: 'object', properties: {} },
    outputSchema: readSchema(handle.outputSchema),
    annotations: setHints(handle.annotations),
    origin: handle.origin ?? ownWindow.origin,
    window: handle.window ?? handle.source ?? ownWindow,
  };
}

function readSchema(schema: object | string | undefined): JsonSchema | undefined {
  if (!schema) return undefined;
  return JSON.parse(typeof schema === 'string' ? schema : JSON.stringify(schema));
}

/** Hosts differ in which unset hints they fill in with `false`. */
function setHints(annotations: object | undefined): ToolAnnotations {
  return Object.fromEntries(Object.entries(annotations ?? {}).filter(([, hint]) => hint));
}
