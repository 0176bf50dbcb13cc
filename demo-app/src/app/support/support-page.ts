import { Component } from '@angular/core';
import { HelpSearch } from './help-search';
import { SupportRequest } from './support-request';

@Component({
  selector: 'app-support-page',
  imports: [HelpSearch, SupportRequest],
  template: `
    <div class="intro">
      <h1>Support</h1>
      <p>An agent can search the help by itself. A request waits for you to send it.</p>
    </div>
    <div class="columns">
      <app-help-search />
      <app-support-request />
    </div>
  `,
})
export default class SupportPage {}
