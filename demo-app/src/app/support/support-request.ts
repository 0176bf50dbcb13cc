import { Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { ActivatedRoute } from '@angular/router';
import { AgentSubmitEvent, ReactiveFormTool } from 'ngx-model-context/forms';

const ONLY_TOPIC = { onlyTopic: { message: 'Write your question, or give your name.' } };

/** The form from Chrome's guide to declarative tools, as a Reactive Form with room for a question. */
@Component({
  selector: 'app-support-request',
  imports: [ReactiveFormsModule, ReactiveFormTool],
  templateUrl: './support-request.html',
  // The library's marks say whether an agent's call, or any of its values, is still in the form.
  styles: `
    form:not(.tool-form-active, :has(.tool-field-filled)) .agents {
      display: none;
    }
  `,
})
export class SupportRequest {
  /** The order that the user came from, by its menu. */
  private readonly order = inject(ActivatedRoute).snapshot.queryParamMap.get('order');

  protected readonly form = inject(NonNullableFormBuilder).group({
    firstName: '',
    lastName: '',
    select: ['', Validators.required],
    message: [this.order ? `About order ${this.order}: ` : '', Validators.maxLength(2000)],
  });
  protected readonly receipt = signal('');

  constructor() {
    this.form.valueChanges.pipe(takeUntilDestroyed()).subscribe(() => this.receipt.set(''));
  }

  protected send(event: AgentSubmitEvent): void {
    // The second press of a double click finds the form emptied.
    if (this.receipt()) return;
    this.form.markAllAsTouched();
    const { firstName, lastName, select: team, message } = this.form.getRawValue();
    const name = `${firstName} ${lastName}`.trim();
    // Not a validator: as in Chrome's guide, an agent may fill in only the topic, and leave the rest to the user.
    if (!name && !message.trim()) this.form.setErrors(ONLY_TOPIC);
    if (this.form.invalid) return;

    const reference = `SR-${100_000 + Math.floor(Math.random() * 900_000)}`;
    event.respondWith?.(Promise.resolve({ routedTo: team, reference }));
    this.form.reset({ message: '' });
    this.receipt.set(
      `Thank you${name && `, ${name}`}. Your request ${reference} goes to the ${team}.`,
    );
  }
}
