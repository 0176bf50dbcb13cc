import type { ToolInfo } from 'ngx-model-context';
import { uniqueIn } from 'ngx-model-context/internal/advice';
import type { loadListReport } from 'ngx-model-context/internal/lists';
import {
  isIgnoredItself,
  isInReach,
  PAGE_PARTS,
  withAncestors,
} from 'ngx-model-context/internal/see';

/** A popup belongs to the control or the button that opened it. */
const PASSED_OVER =
  '[data-tool-confirm], [role=menu], [role=listbox][id]:not(.ng-touched, .ng-untouched), mat-datepicker-content';

/** One look at a page. It keeps track of the elements that are accounted for. */
export class Scan {
  /** The listed tools that read lists, and the names that lists without one were offered. */
  readonly listNames: string[] = [];
  private readonly roots: ParentNode[];
  private readonly accounted = new Set<Element>();
  private readonly names: Set<string>;

  constructor(
    readonly document: Document,
    private readonly tools: readonly ToolInfo[],
    readonly reportList: Awaited<ReturnType<typeof loadListReport>>['reportList'],
  ) {
    this.roots = rootsIn(document);
    this.names = new Set(tools.map(({ name }) => name));
  }

  /** What matches, is in the user's reach and is not accounted for, checked as the caller goes on. */
  *open(selector: string, within?: Element): Generator<HTMLElement> {
    for (const root of within ? [within] : this.roots) {
      for (const element of Array.from(root.querySelectorAll<HTMLElement>(selector))) {
        if (this.isOpen(element)) yield element;
      }
    }
  }

  isOpen(element: Element): boolean {
    const isSettled = (each: Element): boolean =>
      this.accounted.has(each) || each.matches(PASSED_OVER) || isIgnoredItself(each);
    return !withAncestors(element).some(isSettled) && isInReach(element);
  }

  /** Marks these, with all in them, as served or as reported. */
  account(elements: Iterable<Element>): void {
    for (const element of elements) this.accounted.add(element);
  }

  /** Links are looked at last, whatever they are in. */
  forget(): void {
    this.accounted.clear();
  }

  listed(name: string | null | undefined): ToolInfo | undefined {
    return this.tools.find((tool) => tool.name === name);
  }

  /** The listed tools that the directives on an element have registered, in that order. */
  toolsAt(element: Element): ToolInfo[] {
    return [...PAGE_PARTS]
      .filter((part) => part.element === element)
      .flatMap((part) => part.toolNames().flatMap((name) => this.listed(name) ?? []));
  }

  /** A name for a new tool, which no listed one and no other suggestion has. */
  newName(...words: string[]): string {
    return uniqueIn(this.names, words.join(' '));
  }
}

function rootsIn(root: ParentNode): ParentNode[] {
  const hosts = Array.from(root.querySelectorAll('*')).filter(
    // A custom element's inside is its maker's. An Angular component's is the app's.
    ({ shadowRoot, localName }) =>
      shadowRoot && localName !== 'model-context-inspector' && !customElements.get(localName),
  );
  return [root, ...hosts.flatMap(({ shadowRoot }) => rootsIn(shadowRoot!))];
}
