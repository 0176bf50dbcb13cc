import type { ToolDefinition } from './types/tool';

/** Returns the tool, with `execute`'s input typed from its schema. It registers nothing. */
export function defineTool<const TSchema = unknown>(
  tool: ToolDefinition<TSchema>,
): ToolDefinition<TSchema> {
  return tool;
}
