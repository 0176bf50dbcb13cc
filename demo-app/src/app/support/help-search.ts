import { Component, signal } from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { ListTool } from 'ngx-model-context/content';
import { AgentSubmitEvent, ReactiveFormTool } from 'ngx-model-context/forms';
import { searchHelp } from './help-articles';

/** A search changes nothing, so the agent may submit it, and gets the articles as its answer. */
@Component({
  selector: 'app-help-search',
  imports: [ListTool, ReactiveFormsModule, ReactiveFormTool],
  templateUrl: './help-search.html',
  host: { class: 'card stack' },
  styles: `
    form {
      display: grid;
      grid-template-columns: 1fr auto;
      align-items: end;
      gap: 0.5rem;
    }
  `,
})
export class HelpSearch {
  protected readonly form = new FormGroup({ query: new FormControl('', { nonNullable: true }) });
  protected readonly articles = signal(searchHelp(''));

  protected search(event: AgentSubmitEvent): void {
    const articles = searchHelp(this.form.controls.query.value);
    this.articles.set(articles);
    if (event.agentInvoked) event.respondWith?.(Promise.resolve({ articles }));
  }
}
