import { isDisplayed, visibleText } from 'ngx-model-context/internal/see';
import { unofferedOnPage } from './kept-back';
import { redact } from './redact';

const MAX_LENGTH = 500;
// Some toasts have no role.
const REGIONS =
  '[role=alert], [role=status], [role=log], output, [aria-live]:not([aria-live=off]), [class*=-notice-content], [role=alertdialog]';
const NOT_A_MESSAGE = 'button, select, textarea';

/** Where the user is, and what the page has told them. */
export interface PageReport {
  readonly url: string;
  readonly title: string;
  /** What appeared in alerts, live regions and snack bars: 500 characters in all, at most. */
  readonly messages: readonly string[];
}

/** Collects the messages that a page shows from now until `stop()`, also those that go again. */
export class PageWatch {
  private readonly document: Document;
  private readonly roots: Set<ParentNode>;
  private readonly observer = new MutationObserver(() => this.collect());
  private readonly messages = new Set<string>();
  /** Read at the start too, since a form may be emptied or gone by the time of the report. */
  private readonly unoffered = unofferedOnPage();
  private readonly atStart: ReadonlyMap<Element, string>;
  private shown: Map<Element, string>;

  /** `element` is the form or button that acts. Its shadow root, if any, is watched as well. */
  constructor(element: Element) {
    this.document = element.ownerDocument;
    this.roots = new Set([this.document, element.getRootNode() as ParentNode]);
    this.atStart = this.shown = this.read();
    for (const root of this.roots) {
      this.observer.observe(root, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['hidden', 'class', 'style', 'open'],
      });
    }
  }

  /** No value that a form tool keeps from agents is in its messages. */
  report(): PageReport {
    this.collect();
    const unoffered = [...this.unoffered, ...unofferedOnPage()];
    const messages = [...this.messages].map((message) => redact(message, unoffered));
    return { url: this.document.URL, title: this.document.title, messages: lastThatFit(messages) };
  }

  /** Whether a new live region is still empty, beside text that screen readers cannot get at yet. */
  expectsMessage(): boolean {
    this.collect();
    return [...this.shown].some(
      ([region, text]) =>
        !text &&
        !this.atStart.has(region) &&
        region.previousElementSibling?.matches('[aria-hidden=true]:not(:empty)'),
    );
  }

  stop(): void {
    this.observer.disconnect();
  }

  private collect(): void {
    const before = this.shown;
    this.shown = this.read();
    for (const [region, text] of this.shown) {
      const old = before.get(region) ?? '';
      if (text === old) continue;
      // A log or a stack of toasts keeps its earlier messages, and may drop one of them.
      const added = text.startsWith(`${old} `) ? text.slice(old.length + 1) : text;
      if (added && !old.endsWith(` ${added}`)) this.messages.add(added);
    }
  }

  private read(): Map<Element, string> {
    const regions = [...this.roots]
      .flatMap((root) => Array.from(root.querySelectorAll(REGIONS)))
      .filter((region) => !region.parentElement?.closest(REGIONS));
    return new Map(regions.map((region) => [region, messageIn(region)]));
  }
}

function messageIn(region: Element): string {
  const isShown = region.textContent && !region.closest('[hidden]') && isDisplayed(region);
  return isShown ? visibleText(region, (part) => part.matches(NOT_A_MESSAGE)) : '';
}

/** The latest messages tell the outcome: "Saving…" comes before "Refused". */
function lastThatFit(messages: readonly string[]): string[] {
  const kept: string[] = [];
  let room = MAX_LENGTH;
  for (const message of [...messages].reverse()) {
    if (message.length > room) return kept.length ? kept : [`${message.slice(0, room - 1)}…`];
    kept.unshift(message);
    room -= message.length;
  }
  return kept;
}
