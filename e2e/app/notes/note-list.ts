import { HttpClient } from '@angular/common/http';
import { Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { ButtonTool } from 'ngx-model-context/buttons';

@Component({
  selector: 'app-note-list',
  imports: [ButtonTool, RouterLink],
  template: `
    <p role="status">{{ status() }}</p>
    <button
      toolname="next_page"
      tooldescription="Shows the next notes."
      [disabled]="page === 2"
      (click)="load(page + 1)"
    >
      Next
    </button>
    <a toolname="sign_in" tooldescription="Goes to the sign-in." routerLink="/login">Sign in</a>
    <button (click)="help.showModal()">Help</button>
    <dialog #help>Notes are kept for a year.</dialog>
    @for (title of titles(); track title) {
      <p>
        {{ title }}
        <button
          toolname="delete_note"
          tooldescription="Deletes a note."
          [toolItem]="title"
          toolConfirm="Delete {{ title }}?"
          (click)="delete(title)"
        >
          Delete
        </button>
      </p>
    }
  `,
})
export class NoteList {
  private readonly http = inject(HttpClient);
  protected readonly titles = signal<string[]>([]);
  protected readonly status = signal('');
  protected page = 1;

  constructor() {
    this.load(1);
  }

  protected load(page: number): void {
    this.page = page;
    this.titles.set([]);
    this.http
      .get<string[]>('/api/notes', { params: { page } })
      .subscribe((titles) => this.titles.set(titles));
  }

  protected delete(title: string): void {
    this.http.delete('/api/notes', { params: { title } }).subscribe(() => {
      this.titles.update((titles) => titles.filter((each) => each !== title));
      this.status.set(`Deleted ${title}.`);
    });
  }
}
