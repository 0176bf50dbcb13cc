import type { FormExtras } from 'ngx-model-context/internal';
import type { ServedTool } from '../calls/served-tool';
import type { ToolOffer } from '../host/listing';
import { secureOrigins } from '../host/origins';
import { readInputSchema, toJsonSchema } from '../schemas/input-schema';
import type { ToolDefinition } from '../types/tool';

/** A definition that has been checked, as the host and the calls need it. */
export interface PreparedTool extends ServedTool, ToolOffer {
  /** Equal for tools that look the same to agents. */
  readonly look: string;
  /** A form edits one record, so it cannot stand in for another of its name. */
  readonly isForm: boolean;
}

/** It throws, with the fix, for a tool that cannot be offered. Not every host would. */
export function prepareTool(
  definition: ToolDefinition & FormExtras,
  origins: readonly string[] | undefined,
): PreparedTool {
  const { name, title, description, annotations, outputSchema, '~form': form } = definition;
  if (typeof name !== 'string' || !/^[\w.-]{1,128}$/.test(name)) {
    throw new Error('its name must be 1 to 128 letters, digits, "_", "." or "-".');
  }
  if (!description?.trim()) throw new Error('give it a description that says what it does.');
  if (typeof definition.execute !== 'function') throw new Error('give it an execute function.');

  const schema = naming('inputSchema', () => readInputSchema(definition.inputSchema));
  const descriptor = {
    name,
    description,
    inputSchema: schema.json,
    ...(title && { title }),
    ...(outputSchema && {
      outputSchema: naming('outputSchema', () => toJsonSchema(outputSchema, 'output')),
    }),
    ...(annotations && { annotations: Object.fromEntries(Object.entries(annotations).sort()) }),
  };
  const exposedTo = secureOrigins('exposedTo', form ? form.exposedTo : origins);
  const look = JSON.stringify([descriptor, exposedTo]);
  return { definition, schema, stages: form?.stages, descriptor, exposedTo, look, isForm: !!form };
}

function naming<T>(member: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`its ${member} cannot be used: ${(cause as Error).message}`, { cause });
  }
}
