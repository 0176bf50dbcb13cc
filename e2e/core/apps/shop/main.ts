import { ErrorHandler, provideZoneChangeDetection } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { RouteReuseStrategy, ROUTES } from '@angular/router';
import { ModelContextService, provideModelContext, withPolyfill } from 'ngx-model-context';
import { provideModelContextTesting } from 'ngx-model-context/testing';
import { shopProviders } from './config';
import { POLYFILLS } from './hosts';
import { createLab } from './lab';
import { KeepRecords, RecordPage } from './records';
import { Shop } from './shop';

const host = new URLSearchParams(location.search).get('host') ?? '';
const polyfill = POLYFILLS[host];
const errors: string[] = [];

async function start() {
  const app = await bootstrapApplication(Shop, {
    providers: [
      'Zone' in window ? provideZoneChangeDetection() : [],
      shopProviders,
      // The server prerenders every route that it knows, and cannot know these ids.
      { provide: ROUTES, multi: true, useValue: [{ path: 'record/:id', component: RecordPage }] },
      { provide: RouteReuseStrategy, useClass: KeepRecords },
      polyfill ? provideModelContext(withPolyfill(polyfill)) : provideModelContext(),
      host === 'test-kit' ? provideModelContextTesting() : [],
      { provide: ErrorHandler, useValue: { handleError: (e: Error) => errors.push(e.message) } },
    ],
  });
  await app.whenStable();
  // A server-rendered page is first stable without waiting for the library's code.
  await app.injector.get(ModelContextService).getTools();
  Object.assign(window, { lab: createLab(app, errors), start });
}

void start();
