import { HttpClient } from '@angular/common/http';
import { Component, inject } from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { ActivatedRoute } from '@angular/router';
import { ReactiveFormTool } from 'ngx-model-context/reactive-forms';

/** As many editors are: it reads its id once, and shows an empty form until the record is in. */
@Component({
  selector: 'app-note-editor',
  imports: [ReactiveFormsModule, ReactiveFormTool],
  template: `
    <form
      [formGroup]="form"
      toolname="save_note"
      tooldescription="Saves the note."
      toolautosubmit
      (ngSubmit)="save()"
    >
      <label>Title <input formControlName="title" /></label>
      <label>Text <input formControlName="text" /></label>
      <button>Save</button>
    </form>
  `,
})
export default class NoteEditor {
  private readonly http = inject(HttpClient);
  private readonly url = `/api/notes/${encodeURIComponent(inject(ActivatedRoute).snapshot.params['id'])}`;
  protected readonly form = inject(NonNullableFormBuilder).group({ title: '', text: '' });

  constructor() {
    this.http.get<object>(this.url).subscribe((note) => this.form.patchValue(note));
  }

  protected save(): void {
    this.http.put(this.url, this.form.value).subscribe();
  }
}
