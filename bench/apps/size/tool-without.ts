import { Component, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';

@Component({
  selector: 'app-root',
  template: '<button (click)="count.set(count() + 1)">{{ count() }}</button>',
})
class App {
  protected readonly count = signal(1);
}

void bootstrapApplication(App);
