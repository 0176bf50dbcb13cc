import { KIT_PAGER } from 'ngx-model-context/internal/kits/lists';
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

/** What a live region holds. `items` are the entries of a log or a stack of toasts. */
interface Shown {
  readonly text: string;
  readonly items: readonly string[];
}

/** Collects the messages that a page shows from now until `stop()`, also those that go again. */
export class PageWatch {
  private readonly document: Document;
  private readonly roots: Set<ParentNode>;
  private readonly observer = new MutationObserver((changes) => this.changed(changes));
  private readonly messages = new Set<string>();
  /** Read at the start too, since a form may be emptied or gone by the time of the report. */
  private readonly unoffered = unofferedOnPage();
  private readonly atStart: ReadonlyMap<Element, Shown>;
  private shown: Map<Element, Shown>;
  private hasNewContent = false;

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
      ([region, { text }]) =>
        !text &&
        !this.atStart.has(region) &&
        region.previousElementSibling?.matches('[aria-hidden=true]:not(:empty)'),
    );
  }

  /** For a message that is no part of the page, as an `alert()` is. */
  add(message: string): void {
    if (message.trim()) this.messages.add(message.trim());
  }

  messageCount(): number {
    this.collect();
    return this.messages.size;
  }

  /** Whether anything on the page has come, gone or changed its text. */
  hasChanged(): boolean {
    this.changed(this.observer.takeRecords());
    return this.hasNewContent;
  }

  stop(): void {
    this.observer.disconnect();
  }

  private changed(changes: readonly MutationRecord[]): void {
    this.hasNewContent ||= changes.some(({ type }) => type !== 'attributes');
    if (changes.length) this.collect();
  }

  private collect(): void {
    const before = this.shown;
    this.shown = this.read();
    for (const [region, now] of this.shown) {
      const added = addedTo(before.get(region) ?? { text: '', items: [] }, now);
      if (added) this.messages.add(added);
    }
  }

  private read(): Map<Element, Shown> {
    const regions = [...this.roots]
      .flatMap((root) => Array.from(root.querySelectorAll(REGIONS)))
      // A paginator's "1 – 10 of 60" tells nothing of a call.
      .filter((region) => !region.parentElement?.closest(`${REGIONS}, ${KIT_PAGER}`));
    return new Map(
      regions.map((region) => [region, { text: messageIn(region), items: itemsIn(region) }]),
    );
  }
}

/** A log or a stack of toasts keeps its earlier messages, at either end, and may drop some of them. */
function addedTo(old: Shown, { text, items }: Shown): string {
  if (text === old.text) return '';
  if (text.startsWith(`${old.text} `)) return text.slice(old.text.length + 1);
  if (text.endsWith(` ${old.text}`)) return text.slice(0, -old.text.length - 1);
  if (old.text.endsWith(` ${text}`) || old.items.includes(text)) return '';
  const fresh = items.filter((item) => !old.items.includes(item));
  return fresh.length < items.length ? fresh.join(' ') : text;
}

/** The texts of its children, where these are alike and it has no text beside them. */
function itemsIn(region: Element): string[] {
  const children = Array.from(region.children);
  if (children.length === 1) return itemsIn(children[0]);
  const hasOwnText = Array.from(region.childNodes).some(
    (node) => node.nodeType === node.TEXT_NODE && node.textContent!.trim(),
  );
  const areAlike = children.every(({ localName }) => localName === children[0].localName);
  return areAlike && !hasOwnText ? children.map(messageIn).filter(Boolean) : [];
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
