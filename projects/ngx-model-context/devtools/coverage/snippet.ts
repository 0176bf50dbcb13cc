import { Component, input, linkedSignal } from '@angular/core';

/** A line of code, with a button that copies it. */
@Component({
  selector: 'mc-snippet',
  host: { class: 'snippet' },
  template: `
    <code #text>{{ code() }}</code>
    <button type="button" aria-live="polite" (click)="copy(text)" (blur)="label.set('Copy')">
      {{ label() }}
    </button>
  `,
})
export class Snippet {
  readonly code = input.required<string>();

  protected readonly label = linkedSignal({ source: this.code, computation: () => 'Copy' });

  /** Where the browser refuses the clipboard, the text is selected for the user to copy. */
  protected async copy(text: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.code());
      this.label.set('Copied');
    } catch {
      getSelection()?.selectAllChildren(text);
      this.label.set('Selected');
    }
  }
}
