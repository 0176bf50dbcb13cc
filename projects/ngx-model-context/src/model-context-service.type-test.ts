import type { ModelContextService, ToolStatus } from './public-api';
import { exactly } from './spec-support/exactly';

declare const service: ModelContextService;
declare const isShown: () => boolean;

const ref = service.registerTool(() =>
  isShown()
    ? {
        name: 'a',
        description: 'A tool.',
        inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
        execute: ({ n }) => exactly<number>()(n),
      }
    : undefined,
);
exactly<ToolStatus>()(ref.status());
// @ts-expect-error The signals are read-only.
ref.status.set('failed');
// @ts-expect-error A tool cannot be promised.
service.registerTool(async () => ({ name: 'a', description: 'A tool.', execute: () => 1 }));

exactly<Promise<unknown>>()(service.executeTool('a', '{}'));
// @ts-expect-error Input is an object or JSON text.
void service.executeTool('a', 1);

service.events$.subscribe((event) => {
  if (event.type !== 'toolchange') exactly<string>()(event.toolName);
  // @ts-expect-error A toolchange names no tool.
  else void event.toolName;
});
service.calls$.subscribe((event) => {
  if (event.type === 'end') exactly<'ok' | 'failed' | 'cancelled'>()(event.outcome);
});
