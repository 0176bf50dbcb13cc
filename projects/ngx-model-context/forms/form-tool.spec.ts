import { Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormControl, FormGroup, FormsModule, ReactiveFormsModule } from '@angular/forms';
import { form, FormField, FormRoot } from '@angular/forms/signals';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { ReactiveFormTool } from '../reactive-forms/reactive-form-tool';
import { FormTool } from './form-tool';

// The rules themselves are proved in Chromium. These cover where users' own unit tests run.

@Component({
  imports: [FormRoot, FormField, FormTool],
  template: `<form [formRoot]="form" toolname="save" tooldescription="Saves." toolautosubmit>
    <input [formField]="form.name" /><input type="date" [formField]="form.day" />
  </form>`,
})
class SignalPage {
  saved: unknown;
  form = form(signal({ name: '', day: '' }), {
    submission: { action: async (tree) => void (this.saved = tree().value()) },
  });
}

@Component({
  imports: [ReactiveFormsModule, ReactiveFormTool],
  template: `<form
    [formGroup]="form"
    toolname="save"
    tooldescription="Saves."
    toolautosubmit
    (ngSubmit)="saved = form.value"
  >
    <input formControlName="name" /><input type="date" formControlName="day" />
    <button [disabled]="form.invalid">Save</button>
  </form>`,
})
class ReactivePage {
  saved: unknown;
  form = new FormGroup({ name: new FormControl(''), day: new FormControl('') });
}

@Component({
  imports: [FormsModule, ReactiveFormTool],
  template: `<form
    toolname="save"
    tooldescription="Saves."
    toolautosubmit
    (ngSubmit)="saved = model"
  >
    <input name="name" required [(ngModel)]="model.name" />
    <input type="date" name="day" [(ngModel)]="model.day" />
    <button>Save</button>
  </form>`,
})
class TemplatePage {
  saved: unknown;
  model = { name: '', day: '' };
}

describe.each([SignalPage, ReactivePage, TemplatePage])('%p in jsdom', (page) => {
  it.each([false, true])('is filled and submitted (rendered first: %p)', async (isRendered) => {
    TestBed.configureTestingModule({ providers: [provideModelContextTesting()] });
    const fixture = TestBed.createComponent<{ saved: unknown }>(page);
    if (isRendered) fixture.detectChanges();
    const input = { name: 'Ada', day: '2026-01-02' };

    expect(await TestBed.inject(TestAgent).call('save', input)).toMatchObject({ ok: true });
    expect(fixture.componentInstance.saved).toEqual(input);
  });

  it('is an ordinary form without WebMCP', async () => {
    const fixture = TestBed.createComponent<{ saved: unknown }>(page);
    await fixture.whenStable();
    const element = fixture.nativeElement.querySelector('form');
    element.dispatchEvent(new SubmitEvent('submit', { cancelable: true }));

    expect(fixture.componentInstance.saved).toEqual({ name: '', day: '' });
    expect(element.hasAttribute('toolname')).toBe(false);
  });
});
