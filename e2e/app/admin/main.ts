import { provideHttpClient } from '@angular/common/http';
import { TitleCasePipe } from '@angular/common';
import { Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import {
  provideRouter,
  RouterLink,
  RouterOutlet,
  type Routes,
  withComponentInputBinding,
} from '@angular/router';
import { provideNavigationTool } from 'ngx-model-context/router';
import { RecordEditor } from './record-editor';
import { RecordList } from './record-list';
import { RESOURCES } from './resources';

@Component({
  selector: 'app-root',
  imports: [RouterLink, RouterOutlet, TitleCasePipe],
  styles: ':host { display: flex; gap: 2rem; font-family: sans-serif } main { flex: 1 }',
  template: `
    <nav aria-label="Main">
      <p>Pottery supplies</p>
      <ul>
        @for (resource of resources; track resource) {
          <li>
            <a [routerLink]="resource.many">{{ resource.many | titlecase }}</a>
          </li>
        }
      </ul>
    </nav>
    <main><router-outlet /></main>
  `,
})
class App {
  readonly resources = RESOURCES;
}

@Component({ template: '<h1>Welcome</h1>' })
class Home {}

const routes: Routes = RESOURCES.flatMap((resource) => [
  { path: resource.many, title: resource.many, component: RecordList, data: { resource } },
  {
    path: `${resource.many}/new`,
    title: `New ${resource.one}`,
    component: RecordEditor,
    data: { resource },
  },
  {
    path: `${resource.many}/:id`,
    title: `Edit ${resource.one}`,
    component: RecordEditor,
    data: { resource },
  },
]);

const pages = RESOURCES.flatMap(({ one, many }) => [
  { name: many, path: `/${many}` },
  { name: `new_${one}`, path: `/${many}/new` },
  { name: `edit_${one}`, path: `/${many}/:id` },
]);

void bootstrapApplication(App, {
  providers: [
    provideHttpClient(),
    provideRouter([{ path: '', component: Home }, ...routes], withComponentInputBinding()),
    provideNavigationTool(pages),
  ],
});
