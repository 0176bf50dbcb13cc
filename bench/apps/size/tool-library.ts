import { Component, inject, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { ModelContextService, provideModelContext } from 'ngx-model-context';
import { SET_COUNT } from './set-count';

@Component({
  selector: 'app-root',
  template: '<button (click)="count.set(count() + 1)">{{ count() }}</button>',
})
class App {
  protected readonly count = signal(1);

  constructor() {
    inject(ModelContextService).registerTool({
      ...SET_COUNT,
      execute: ({ count }) => this.count.set(count),
    });
  }
}

void bootstrapApplication(App, { providers: [provideModelContext()] });
