import { Component } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { type AgentSubmitEvent, ReactiveFormTool } from 'ngx-model-context/reactive-forms';

const MENU = ['funghi', 'margherita', 'marinara'];

@Component({
  selector: 'app-search',
  imports: [FormsModule, ReactiveFormTool],
  template: `
    <form
      toolname="search"
      tooldescription="Finds pizzas."
      toolautosubmit
      (ngSubmit)="find($event)"
    >
      <label>Name <input name="query" required [(ngModel)]="query" /></label>
      <button>Search</button>
    </form>
  `,
})
export class Search {
  protected query = '';

  protected find(event: AgentSubmitEvent) {
    const found = MENU.filter((name) => name.startsWith(this.query));
    event.respondWith?.(Promise.resolve(found));
  }
}
