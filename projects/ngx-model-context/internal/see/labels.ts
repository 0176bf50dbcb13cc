import { isIgnored } from './ignored';
import { findAll, inputsOf } from './inputs';
import { asShown, visibleText } from './text';
import { FORM_TOOL } from './visibility';

// Controls, and what shows values or errors, are no part of a name.
const NOT_NAME = 'button, meter, output, progress, select, textarea, [aria-live], [role=alert]';
const ERROR = '[role=alert], [class*=error], [class*=invalid], [class*=danger]';
const HINT = '[class*=-hint]:not(:has([class*=-hint])), .form-text';
const MAX_HOLDERS = 6;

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
    const around = holdersOf(elements, inputs);
    return (
      firstOf([...present, ...around], ownDescription) ??
      firstOf(named, (part) => this.nameOf(part)) ??
      fallback ??
      firstOf(around, (each) => strayLabelIn(each, named)) ??
      firstOf(named, (part) => part.getAttribute('placeholder')?.trim())
    );
  }

  /** What stands under a field to help with it, such as "in grams". */
  hintOf(elements: readonly HTMLElement[]): string {
    const inputs = elements.flatMap(inputsOf);
    const tied = [...new Set([...elements, ...inputs])].flatMap((part) =>
      referredTo(part, 'aria-describedby'),
    );
    const hints = tied.length
      ? tied
      : findAll(holdersOf(elements, inputs).at(-1) ?? elements[0], HINT);
    const isError = (hint: Element): boolean => hint.matches(ERROR);
    const texts = hints.map((hint) =>
      isError(hint) || hint.matches('[hidden]') ? '' : visibleText(hint, isError),
    );
    // A counter, such as "3 / 200", follows the typing.
    return asShown([...new Set(texts)].filter((text) => !/^[\d\s/]+$/.test(text)).join(' '));
  }

  describeGroup(fieldset: HTMLElement): string | undefined {
    return ownDescription(fieldset) || this.nameOf(fieldset) || undefined;
  }

  nameOf(element: HTMLElement): string {
    if (isIgnored(element)) return '';
    const labelledBy = (): Element[] => {
      // A select may point at its own value.
      const labels = referredTo(element, 'aria-labelledby').filter(
        (label) => !(element.contains(label) && element.matches('[role=combobox]')),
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
  return asShown([...new Set(labels.map((label) => visibleText(label, skip)))].join(' '));
}

/** The elements that an attribute names by their ids. The element may be off the page, in a closed tab. */
export function referredTo(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document;
  const find = (id: string): Element | null | undefined =>
    root.getElementById
      ? root.getElementById(id)
      : Array.from(root.querySelectorAll('[id]')).find((each) => each.id === id);
  return (
    element
      .getAttribute(attribute)
      ?.split(/\s+/)
      .flatMap((id) => find(id) ?? []) ?? []
  );
}

/** What stands round a field's controls and holds no other, innermost first. */
function holdersOf(
  elements: readonly HTMLElement[],
  inputs: readonly HTMLElement[],
): HTMLElement[] {
  const holders: HTMLElement[] = [];
  let holder = elements[0]?.parentElement;
  for (; holder && holders.length < MAX_HOLDERS; holder = holder.parentElement) {
    const isCrowded = holder.childElementCount > inputs.length + MAX_HOLDERS;
    if (isCrowded || holder.matches(FORM_TOOL) || inputsOf(holder).length > inputs.length) break;
    holders.push(holder);
  }
  return holders;
}

/** Many apps put a label beside a control, and tie it to nothing. */
function strayLabelIn(holder: HTMLElement, controls: readonly HTMLElement[]): string | undefined {
  const labels = Array.from(holder.querySelectorAll('label')).filter(
    (label) => !label.control && !controls.some((control) => control.contains(label)),
  );
  return labels.length === 1 ? nameIn(labels) : undefined;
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
