import type { Host, HostTool } from 'ngx-model-context/internal';

/**
 * Fits a tool to `@mcp-b/global`, which serves it over MCP. That host checks input itself, before
 * we can tidy it or take `null` for "clear", and reports an error only beside a `content` list.
 */
export function forHost(host: Host, tool: HostTool): HostTool {
  if (!('mcpServer' in host)) return tool;
  const toJson = (): unknown => tool.inputSchema;
  const standard = {
    version: 1,
    vendor: 'ngx-model-context',
    validate: (value: unknown) => ({ value }),
    jsonSchema: { input: toJson, output: toJson },
  };
  return {
    ...tool,
    inputSchema: { '~standard': standard },
    async execute(input, options) {
      const result = await tool.execute(input, options);
      const { isError, content } = Object(result);
      if (isError !== true || content) return result;
      return { ...(result as object), content: [{ type: 'text', text: JSON.stringify(result) }] };
    },
  };
}
