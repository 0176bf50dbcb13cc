import { Component, declareExperimentalWebMcpTool, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { SET_COUNT } from './set-count';

@Component({
  selector: 'app-root',
  template: '<button (click)="count.set(count() + 1)">{{ count() }}</button>',
})
class App {
  protected readonly count = signal(1);

  constructor() {
    void declareExperimentalWebMcpTool({
      ...SET_COUNT,
      execute: ({ count }) => this.count.set(count),
    });
  }
}

void bootstrapApplication(App);
