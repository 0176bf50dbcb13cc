import type { SchemaObject, WithHandler } from 'ngx-model-context/internal';
import { plainHandler } from '../calls/plain-handler';
import type { ServedTool } from '../calls/served-tool';
import type { ToolOffer } from '../host/listing';
import { secureOrigins } from '../host/origins';
import { readInputSchema } from '../schemas/input-schema';
import { listedOutputSchema } from '../schemas/output-schema';
import { spellOutLabels } from '../schemas/spell-out-labels';
import type { ToolDefinition } from '../types/tool';

/** A definition that has been checked, as the host and the calls need it. */
export interface PreparedTool extends ServedTool, ToolOffer {
  /** Equal for tools that look the same to agents. */
  readonly signature: string;
}

/** Turns a linked schema into the one that is listed. */
export type SchemaWriter = (linked: SchemaObject) => SchemaObject;

/** It throws, with the fix, for a tool that cannot be offered. Not every host would. */
export function prepareTool(
  definition: ToolDefinition & Partial<WithHandler>,
  origins: readonly string[] | undefined,
  writeSchema: SchemaWriter | undefined,
): PreparedTool {
  const { name, title, description, annotations, outputSchema } = definition;
  if (typeof name !== 'string' || !/^[\w.-]{1,128}$/.test(name)) {
    throw new Error('its name must be 1 to 128 letters, digits, "_", "." or "-".');
  }
  if (!description?.trim()) throw new Error('give it a description that says what it does.');
  const handler = definition['~handler'] ?? plainHandler(definition);

  const schema = naming('inputSchema', () => readInputSchema(definition.inputSchema));
  if (!writeSchema) spellOutLabels(schema.json);
  const descriptor = {
    name,
    description,
    inputSchema: writeSchema?.(schema.linked) ?? schema.json,
    ...(title && { title }),
    ...(outputSchema && {
      outputSchema: naming('outputSchema', () => listedOutputSchema(outputSchema)),
    }),
    ...(annotations && { annotations: Object.fromEntries(Object.entries(annotations).sort()) }),
  };
  const exposedTo = secureOrigins('exposedTo', handler.exposedTo ?? origins);
  const signature = JSON.stringify([descriptor, exposedTo]);
  return { definition, schema, handler, descriptor, exposedTo, signature };
}

function naming<T>(member: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`its ${member} cannot be used: ${(cause as Error).message}`, { cause });
  }
}
