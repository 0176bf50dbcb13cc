import { Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideRouter, RouterOutlet } from '@angular/router';
// The samples of docs/whole-app.md, as build.setup.ts writes them.
import { pages } from '../../../dist/guide-samples/step-1';
import { ContactList } from '../../../dist/guide-samples/step-2';
import { ContactEditor } from '../../../dist/guide-samples/step-3';

@Component({ selector: 'app-root', imports: [RouterOutlet], template: '<router-outlet />' })
class App {}

const router = provideRouter([
  { path: '', component: ContactList },
  { path: 'contacts/:id', component: ContactEditor },
  { path: 'login', children: [] },
]);

void bootstrapApplication(App, { providers: [router, pages] });
