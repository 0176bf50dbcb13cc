import type { Page } from '@playwright/test';

export function listTools(page: Page) {
  return page.evaluate(async () => {
    const tools = await (document as any).modelContext?.getTools();
    return tools?.map((tool: any) => tool.name);
  });
}

/** Calls a tool through `document.modelContext` alone. */
export function callTool(page: Page, name: string, input: object = {}) {
  return page.evaluate(
    async ({ name, input }) => {
      const { modelContext } = document as any;
      const tool = (await modelContext.getTools()).find((tool: any) => tool.name === name);
      return JSON.parse(await modelContext.executeTool(tool, input));
    },
    { name, input },
  );
}
