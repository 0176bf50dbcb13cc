import type { HostTool } from 'ngx-model-context/internal';

/** What the frozen host has been given. Only an agent outside the page could see it. */
export const frozenTools = new Map<string, HostTool>();

/** A host with `registerTool` alone. */
async function installFrozenHost() {
  const registerTool = (tool: HostTool, { signal }: { signal: AbortSignal }) => {
    if (frozenTools.has(tool.name)) throw new DOMException('Duplicate', 'InvalidStateError');
    frozenTools.set(tool.name, tool);
    signal.addEventListener('abort', () => frozenTools.delete(tool.name));
  };
  Reflect.defineProperty(document, 'modelContext', { value: Object.freeze({ registerTool }) });
}

export const POLYFILLS: Record<string, (() => Promise<unknown>) | undefined> = {
  w3c: () => import('@w3c/webmcp-polyfill/auto'),
  'mcp-b': async () => (await import('@mcp-b/webmcp-polyfill')).initializeWebMCPPolyfill(),
  'mcp-b-global': () => import('@mcp-b/global'),
  frozen: installFrozenHost,
};
