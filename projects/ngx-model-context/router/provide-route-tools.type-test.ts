import type { Route } from '@angular/router';
import { type } from 'arktype';
import { exactly } from '../src/spec-support/exactly';
import { provideRouteTools } from './provide-route-tools';

const about = { name: 'a', description: 'A tool.' };

export const route: Route = {
  providers: [
    provideRouteTools([
      { ...about, inputSchema: type({ id: 'string' }), execute: ({ id }) => exactly<string>()(id) },
      {
        ...about,
        inputSchema: { type: 'object', properties: { id: { type: 'integer' } } },
        execute: ({ id }) => exactly<number | undefined>()(id),
      },
    ]),
    // @ts-expect-error The schema has no such property.
    provideRouteTools([{ ...about, inputSchema: type({ id: 'string' }), execute: ({ n }) => n }]),
  ],
};
