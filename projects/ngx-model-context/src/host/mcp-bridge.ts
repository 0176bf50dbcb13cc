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
      const { isError = false, content } = Object(result);
      if (isMcpResult(result) || (isError !== true && !Array.isArray(content))) return result;
      const text = [{ type: 'text', text: JSON.stringify(result) }];
      // It would take a page of records, which has a `content` list too, for a result of its own.
      return isError === true && !content
        ? { ...(result as object), content: text }
        : { content: text, structuredContent: result, isError: isError === true };
    },
  };
}

function isMcpResult(result: unknown): boolean {
  const { content } = Object(result);
  return (
    Array.isArray(content) &&
    content.every((item) => /^(text|image|audio|resource|resource_link)$/.test(item?.type)) &&
    Object.keys(result as object).every((key) =>
      /^(content|structuredContent|isError|_meta)$/.test(key),
    )
  );
}
