import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { ToolError, defineTool } from 'ngx-model-context';
import { keysOf } from '../keys-of';
import { PAGES } from './pages';

const names = keysOf(PAGES);

export const openPage = defineTool({
  name: 'open_page',
  description: 'Opens a page of the shop. Each page has its own tools, so list the tools again.',
  inputSchema: {
    type: 'object',
    properties: {
      page: {
        type: 'string',
        enum: names,
        description: names.map((name) => `${name}: ${PAGES[name].purpose}`).join('; '),
      },
    },
    required: ['page'],
  },
  execute: async ({ page }) => {
    const opened = await inject(Router).navigateByUrl(PAGES[page].path, {
      onSameUrlNavigation: 'reload',
    });
    if (!opened) throw new ToolError('Another navigation came first. Call open_page again.');
    return { page };
  },
});
