import { Component, signal } from '@angular/core';
import { form, FormField, FormRoot } from '@angular/forms/signals';
import { FormTool, respondWith } from 'ngx-model-context/forms';

const MENU = ['funghi', 'margherita', 'marinara'];

@Component({
  selector: 'app-search-form',
  imports: [FormRoot, FormField, FormTool],
  template: `
    <form [formRoot]="search" toolname="search" tooldescription="Finds pizzas." toolautosubmit>
      <label>Name <input [formField]="search.query" /></label>
      <button>Search</button>
    </form>
  `,
})
export class SearchForm {
  protected readonly search = form(signal({ query: '' }), {
    submission: {
      action: async (search) => {
        const found = MENU.filter((name) => name.startsWith(search.query().value()));
        respondWith(search, found);
      },
    },
  });
}
