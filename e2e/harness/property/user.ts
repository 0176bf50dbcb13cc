import { leafAt } from './claims';
import { CHOICES, HUSH, type Leaf } from './forms';

/** A person at the form, who remembers what they entered. */
export class User {
  /** Whether one of their clicks is being handled. */
  isActing = false;
  /** By path: the text that they typed and have not seen saved or cleared. */
  readonly unsaved = new Map<string, string>();
  private edits = 0;

  constructor(private readonly leaves: Map<string, Leaf>) {}

  press(id: string) {
    this.isActing = true;
    document.getElementById(id)?.click();
    this.isActing = false;
  }

  /** Edits one of the controls that match, and gives its path. */
  edit(pick: number, selector = ':is(input, select)'): string | undefined {
    const usable = document.querySelectorAll<HTMLInputElement>(
      `app-root ${selector}[id]:not(:disabled, [readonly], [inert] *, [hidden] *)`,
    );
    const control = usable[pick % usable.length];
    if (!control) return undefined;
    if (control.id === 'gate') return (control.click(), 'gate');
    const { type, guard } = leafAt(this.leaves, control.id);
    const n = ++this.edits;
    if (type === 'choice') {
      control.value = CHOICES[n % 3];
      for (const name of ['input', 'change', 'blur']) control.dispatchEvent(new Event(name));
      return control.id;
    }
    const isOffered = ['open', 'gated'].includes(guard);
    const text = type === 'number' ? `${100 + n}` : `${isOffered ? 'user' : HUSH}${n}`;
    control.focus();
    control.select();
    // Unlike a dispatched event, this gives the trusted `input` of a real key.
    document.execCommand('insertText', false, text);
    control.blur();
    if (guard === 'open') this.unsaved.set(control.id, text);
    return control.id;
  }
}
