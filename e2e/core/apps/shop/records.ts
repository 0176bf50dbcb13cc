import { HttpClient } from '@angular/common/http';
import { Component, inject, signal } from '@angular/core';
import {
  ActivatedRoute,
  type ActivatedRouteSnapshot,
  BaseRouteReuseStrategy,
  type DetachedRouteHandle,
} from '@angular/router';
import { ModelContextService } from 'ngx-model-context';

/** One record's page, which reads its id once and loads the rest. */
@Component({ selector: 'app-record', template: '<h2>{{ title() }}</h2>' })
export class RecordPage {
  readonly id = inject(ActivatedRoute).snapshot.params['id'];
  readonly title = signal('');

  constructor() {
    inject(HttpClient)
      .get<string>(`/api/${this.id}`)
      .subscribe((title) => this.title.set(title));
    inject(ModelContextService).registerTool({
      name: 'get_shown',
      description: 'The record on the page.',
      annotations: { readOnlyHint: true },
      execute: () => ({ id: this.id, title: this.title() }),
    });
  }
}

/** Keeps each record's page alive once it has been visited. */
export class KeepRecords extends BaseRouteReuseStrategy {
  private readonly kept = new Map<string, DetachedRouteHandle | null>();

  override shouldDetach(route: ActivatedRouteSnapshot) {
    return 'id' in route.params;
  }

  override store(route: ActivatedRouteSnapshot, handle: DetachedRouteHandle | null) {
    this.kept.set(route.params['id'], handle);
  }

  override shouldAttach(route: ActivatedRouteSnapshot) {
    return Boolean(this.retrieve(route));
  }

  override retrieve(route: ActivatedRouteSnapshot) {
    return this.kept.get(route.params['id']) ?? null;
  }

  override shouldReuseRoute(future: ActivatedRouteSnapshot, current: ActivatedRouteSnapshot) {
    return super.shouldReuseRoute(future, current) && future.params['id'] === current.params['id'];
  }
}
