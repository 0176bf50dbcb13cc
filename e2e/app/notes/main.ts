import { Component, inject } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideRouter, Router, RouterOutlet, type Routes } from '@angular/router';
import { provideNavigationTool } from 'ngx-model-context/router';
import { NoteList } from './note-list';

@Component({ selector: 'app-root', imports: [RouterOutlet], template: '<router-outlet />' })
class App {}

const routes: Routes = [
  { path: '', title: 'Notes', component: NoteList },
  { path: 'notes/:id', title: 'Edit', loadComponent: () => import('./note-editor') },
  { path: 'login', title: 'Sign in', children: [] },
  { path: 'account', canActivate: [() => inject(Router).parseUrl('/login')], children: [] },
];

void bootstrapApplication(App, {
  providers: [
    provideRouter(routes),
    provideNavigationTool([
      { name: 'notes', path: '/', description: 'All notes.' },
      { name: 'note', path: '/notes/:id', description: 'Edits a note.' },
      { name: 'login', path: '/login', description: 'Where the user signs in.' },
      { name: 'account', path: '/account', description: 'The account.' },
    ]),
  ],
});
