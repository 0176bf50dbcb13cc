import { IGNORE_ATTRIBUTE, noteSecret } from 'ngx-model-context/internal/see';

const REACH = ['disabled', 'hidden', 'inert', 'open'];
const ATTRIBUTES = [
  ...REACH,
  ...['aria-description', 'aria-disabled', 'aria-label', 'aria-labelledby', 'aria-readonly'],
  ...['aria-expanded', 'aria-selected', 'aria-current', IGNORE_ATTRIBUTE, 'toolparamname'],
  ...['autocomplete', 'for', 'label', 'multiple', 'readonly', 'toolparamdescription', 'type'],
  ...[
    'max',
    'maxlength',
    'min',
    'minlength',
    'pattern',
    'placeholder',
    'required',
    'step',
    'value',
  ],
];

/** Notices the changes in and around a form that can change its schema. */
export class DomChanges {
  private readonly observer: MutationObserver;
  private hasChanged = false;

  constructor(
    private readonly form: HTMLElement,
    private readonly isNaming: (holder: Element) => boolean,
    noticed: () => void,
  ) {
    this.observer = new MutationObserver((records) => {
      this.note(records);
      if (this.hasChanged) noticed();
    });
    this.observer.observe(form, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ATTRIBUTES,
      attributeOldValue: true,
    });
    this.observer.observe(form.ownerDocument, { subtree: true, attributeFilter: REACH });
  }

  /** Whether there was such a change since this was last asked. */
  take(): boolean {
    this.note(this.observer.takeRecords());
    const { hasChanged } = this;
    this.hasChanged = false;
    return hasChanged;
  }

  close(): void {
    this.observer.disconnect();
  }

  private note(records: MutationRecord[]): void {
    for (const record of records) {
      noteSecret(record.target, record.attributeName, record.oldValue);
      this.hasChanged ||= this.matters(record);
    }
  }

  private matters({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
    if (type === 'attributes') return this.form.contains(target) || target.contains(this.form);
    const nodes = [...Array.from(addedNodes), ...Array.from(removedNodes)];
    if (nodes.some((node) => node instanceof Element)) return true;
    // Other text, such as a running total, changes with every keystroke.
    const holder = target instanceof Element ? target : target.parentElement;
    return Boolean(holder && (holder.closest('option') || this.isNaming(holder)));
  }
}
