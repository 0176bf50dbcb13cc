import { Component, inject, signal } from '@angular/core';
import { form, FormField, FormRoot } from '@angular/forms/signals';
import {
  ActivatedRoute,
  type ActivatedRouteSnapshot,
  type DetachedRouteHandle,
  provideRouter,
  RouteReuseStrategy,
} from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { FormTool } from 'ngx-model-context/forms';
import { setUp } from '../src/spec-support/set-up';

const saved: string[] = [];

@Component({
  imports: [FormRoot, FormField, FormTool],
  template: `
    <form [formRoot]="edit" toolname="edit" tooldescription="Edits it." toolautosubmit>
      <label>Name <input [formField]="edit.name" /></label>
      <button>Save</button>
    </form>
  `,
})
class Editor {
  readonly id = inject(ActivatedRoute).snapshot.params['id'];
  readonly edit = form(signal({ name: '' }), {
    submission: { action: async () => void saved.push(this.id) },
  });
}

@Component({ template: '' })
class Login {}

function keepEditors(): RouteReuseStrategy {
  const kept = new Map<string, DetachedRouteHandle | null>();
  const id = (route: ActivatedRouteSnapshot) => route.params['id'];
  return {
    shouldDetach: (route) => Boolean(id(route)),
    store: (route, handle) => kept.set(id(route), handle),
    shouldAttach: (route) => Boolean(kept.get(id(route))),
    retrieve: (route) => kept.get(id(route)) ?? null,
    shouldReuseRoute: (a, b) => a.routeConfig === b.routeConfig && id(a) === id(b),
  };
}

it('serves the visible form of those that a RouteReuseStrategy keeps', async () => {
  const { agent, names, errors } = setUp(
    provideRouter([
      { path: 'c/:id', component: Editor },
      { path: 'login', component: Login },
    ]),
    { provide: RouteReuseStrategy, useFactory: keepEditors },
  );
  const harness = await RouterTestingHarness.create();
  for (const id of ['1', '2', '1']) {
    await harness.navigateByUrl(`/c/${id}`);
    await agent.call('edit', { name: 'Ada' });
  }
  await harness.navigateByUrl('/login');
  expect([saved, await names(), errors]).toEqual([['1', '2', '1'], [], []]);
}, 30_000);
