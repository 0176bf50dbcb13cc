import { Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideRouter, RouterOutlet } from '@angular/router';
import { provideNavigationTool } from 'ngx-model-context/router';
// The samples of docs/whole-app.md, as build.setup.ts writes them.
import { agentPages } from '../../../dist/guide-samples/step-1';
import { Contacts } from '../../../dist/guide-samples/step-2';
import { ContactPage } from '../../../dist/guide-samples/step-3';

@Component({ selector: 'app-root', imports: [RouterOutlet], template: '<router-outlet />' })
class App {}

const router = provideRouter([
  { path: '', component: Contacts },
  { path: 'contacts/:id', component: ContactPage },
  { path: 'login', children: [] },
]);

void bootstrapApplication(App, { providers: [router, provideNavigationTool(agentPages)] });
