import { inputsOf } from './inputs';
import { asShown, visibleText } from './text';

// Controls, and what shows values or errors, are no part of a name.
const NOT_NAME = 'button, meter, output, progress, select, textarea, [aria-live], [role=alert]';

/** Reads what the page calls its controls. It keeps an index, so it serves one look at the form. */
export class Labels {
  /** The elements that `aria-labelledby` has led to. */
  readonly referenced = new Set<Element>();
  private readonly byRoot = new Map<Node, Map<string, HTMLLabelElement[]>>();

  /** What a field's controls are called, in the order that the docs give. */
  describe(elements: readonly HTMLElement[], fallback?: string): string | undefined {
    const inputs = elements.flatMap(inputsOf);
    const radios = inputs.filter((input) => input.matches('[type=radio]'));
    const parts = radios.length
      ? [...elements, radios[0].closest<HTMLElement>('[role=radiogroup], fieldset')]
      : [...elements, ...(inputs.length === 1 ? inputs : [])];
    const present = [...new Set(parts)].filter((part) => part !== null);
    // A radio's label names its choice, not the field.
    const named = present.filter((part) => !radios.includes(part));
    return (
      firstOf(present, ownDescription) ??
      firstOf(named, (part) => this.nameOf(part)) ??
      fallback ??
      firstOf(named, (part) => part.getAttribute('placeholder')?.trim())
    );
  }

  describeGroup(fieldset: HTMLElement): string | undefined {
    return ownDescription(fieldset) || this.nameOf(fieldset) || undefined;
  }

  nameOf(element: HTMLElement): string {
    const root = element.getRootNode() as Document;
    const labelledBy = (): Element[] => {
      const labels = (element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [])
        .map((id) => root.getElementById?.(id))
        // A select may point at its own value.
        .filter(
          (label): label is HTMLElement =>
            Boolean(label) && !(element.contains(label) && element.matches('[role=combobox]')),
        );
      for (const label of labels) this.referenced.add(label);
      return labels;
    };
    return (
      nameIn(this.labelsOf(element), element) ||
      nameIn(labelledBy(), element) ||
      element.getAttribute('aria-label')?.trim() ||
      element.getAttribute('aria-description')?.trim() ||
      ''
    );
  }

  /** `element.labels` searches the document for each control, and knows no custom ones. */
  labelsOf(element: HTMLElement): (Element | null)[] {
    if (element.localName === 'fieldset') {
      return Array.from(element.children).filter((child) => child.localName === 'legend');
    }
    const root = element.getRootNode() as ParentNode;
    const around = element.closest('label:not([for])');
    return element.id ? [around, ...(this.index(root).get(element.id) ?? [])] : [around];
  }

  private index(root: ParentNode): Map<string, HTMLLabelElement[]> {
    let index = this.byRoot.get(root);
    if (!index) {
      this.byRoot.set(root, (index = new Map()));
      for (const label of Array.from(root.querySelectorAll<HTMLLabelElement>('label[for]'))) {
        index.set(label.htmlFor, [...(index.get(label.htmlFor) ?? []), label]);
      }
    }
    return index;
  }
}

/** The words in some labels, less the control that they name. */
export function nameIn(labels: readonly (Element | null)[], control?: Element): string {
  const skip = (part: Element): boolean => part === control || part.matches(NOT_NAME);
  return asShown(labels.map((label) => visibleText(label, skip)).join(' '));
}

function ownDescription(element: Element): string | undefined {
  return element.getAttribute('toolparamdescription')?.trim();
}

function firstOf<T>(items: T[], read: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const text = read(item);
    if (text) return text;
  }
  return undefined;
}
