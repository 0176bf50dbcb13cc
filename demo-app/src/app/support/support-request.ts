import { Component, inject, signal } from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { AgentSubmitEvent, ReactiveFormTool } from 'ngx-model-context/forms';

/** The form from Chrome's guide to declarative tools, as a Reactive Form. */
@Component({
  selector: 'app-support-request',
  imports: [ReactiveFormsModule, ReactiveFormTool],
  templateUrl: './support-request.html',
})
export class SupportRequest {
  protected readonly form = inject(NonNullableFormBuilder).group({
    firstName: '',
    lastName: '',
    select: ['', Validators.required],
  });
  protected readonly receipt = signal('');

  protected send(event: AgentSubmitEvent): void {
    this.form.markAllAsTouched();
    this.receipt.set('');
    if (this.form.invalid) return;

    const { firstName, lastName, select: team } = this.form.getRawValue();
    const name = `${firstName} ${lastName}`.trim();
    this.receipt.set(`Thank you${name && `, ${name}`}. Your request goes to the ${team}.`);
    if (event.agentInvoked) event.respondWith?.(Promise.resolve({ routedTo: team }));
  }
}
