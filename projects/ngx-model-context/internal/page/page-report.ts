import { PAGE_FORMS } from './page-forms';
import { redact } from './redact';

const MAX_LENGTH = 500;
const REGIONS = [
  '[role=alert], [role=status], [role=log], [role=alertdialog], output',
  '[aria-live]:not([aria-live=off]), nz-message, nz-notification',
].join();
const NOT_A_MESSAGE = 'button, select, textarea, script, style, [hidden]';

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
  private readonly unoffered = unofferedTexts();
  private shown: Map<Element, string>;

  /** `element` is the form or button that acts. Its shadow root, if any, is watched as well. */
  constructor(element: Element) {
    this.document = element.ownerDocument;
    this.roots = new Set([this.document, element.getRootNode() as ParentNode]);
    this.shown = this.read();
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
    const unoffered = [...this.unoffered, ...unofferedTexts()];
    const messages = [...this.messages].map((message) => redact(message, unoffered));
    return { url: this.document.URL, title: this.document.title, messages: lastThatFit(messages) };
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
    return new Map(regions.map((region) => [region, textOf(region).replace(/\s+/g, ' ').trim()]));
  }
}

function unofferedTexts(): string[] {
  return [...PAGE_FORMS].flatMap((form) => form.unofferedTexts());
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || !node.textContent || node.matches(NOT_A_MESSAGE)) return '';
  const { display, visibility } = getComputedStyle(node);
  // jsdom, where apps' unit tests run, has no `checkVisibility`.
  const isHidden = display !== 'contents' && node.checkVisibility?.() === false;
  if (isHidden || visibility === 'hidden') return '';
  const text = Array.from(node.childNodes, textOf).join('');
  return display === 'inline' ? text : ` ${text} `;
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
