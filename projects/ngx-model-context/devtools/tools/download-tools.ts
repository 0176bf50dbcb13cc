import type { ToolInfo } from 'ngx-model-context';

/** Saves the list as `TestAgent.exportTools()` gives it. */
export function downloadTools(list: readonly ToolInfo[]): void {
  const tools = list.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  const link = document.createElement('a');
  link.download = 'tools.json';
  link.href = URL.createObjectURL(
    new Blob([`${JSON.stringify({ tools }, null, 2)}\n`], { type: 'application/json' }),
  );
  link.click();
  URL.revokeObjectURL(link.href);
}
