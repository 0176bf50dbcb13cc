import { BUTTON, isDisplayed, modalOver, withAncestors } from 'ngx-model-context/internal/see';
import {
  describeDialog,
  holdsUser,
  isShowing,
  openDialogs,
} from 'ngx-model-context/internal/see/reading';
import { type Clock, elementsOf, type Listeners } from 'ngx-model-context/internal/util';

/** A longer animation is no dialog's closing. */
const LONGEST_MS = 2000;

/** The dialogs that a press or a submit opens or closes. One that the user opens meanwhile is theirs. */
export class OpenedDialogs {
  private readonly document: Document;
  private readonly around: readonly Element[];
  private readonly atStart: readonly Element[];
  private readonly others: Set<Element>;
  private readonly own = new Set<Element>();
  private userActedAt = -Infinity;

  /** `element` is the form, the button or the dialog that acts. */
  constructor(
    element: Element,
    private readonly clock: Clock,
    listeners: Listeners,
  ) {
    this.document = element.ownerDocument;
    this.around = withAncestors(element);
    this.atStart = openDialogs(this.document);
    this.others = new Set(this.atStart);
    listeners.on(this.document.defaultView!, ['click', 'keydown'], (event) => {
      const isPress = event.type === 'click' || (event as KeyboardEvent).key === 'Enter';
      if (!event.isTrusted || !isPress || elementsOf(event).includes(element)) return;
      this.sort();
      this.userActedAt = clock.now();
    });
  }

  /** One of the call's requests has ended, so a dialog that comes next is the call's again. */
  appsTurn(): void {
    if (this.userActedAt === -Infinity) return;
    this.sort();
    this.userActedAt = -Infinity;
  }

  /** The topmost one that the call has opened, and that holds the user. */
  opened(): Element | undefined {
    const own = this.sort().filter((each) => this.own.has(each));
    const outermost = own.filter(
      (each) => !own.some((other) => other !== each && other.contains(each)),
    );
    return outermost.findLast((each) => holdsUser(each, this.anchorBeside(each)));
  }

  /** The same, if it has buttons and no tools, so that only the user can answer it. */
  question(): Element | undefined {
    const dialog = this.opened();
    const isForUser = dialog && !dialog.querySelector('[data-form-tool], [data-content-tool]');
    return isForUser && buttonsOf(dialog).length ? dialog : undefined;
  }

  /** Whether one that was open is on its way out. Many apps save only once it has gone. */
  isClosing(): boolean {
    const { atStart, document } = this;
    if (!atStart.length) return false;
    // A button's own ripple says nothing of its dialog.
    const frames = atStart.flatMap((dialog) =>
      withAncestors(dialog.querySelector(BUTTON)?.parentElement ?? dialog),
    );
    const veil = atStart.some(isShowing) ? undefined : modalOver(document.body);
    return [...frames, ...(veil ? [veil] : [])].some(isAnimated);
  }

  /** A part of the page that a dialog would cover. What acted may have gone, as a dialog before it has. */
  private anchorBeside(dialog: Element): Element {
    const { body } = this.document;
    const parts = [...this.around, ...Array.from(body.children).filter(isDisplayed)];
    return parts.find((each) => each.isConnected && !each.contains(dialog)) ?? body;
  }

  private sort(): Element[] {
    const { clock, others, own } = this;
    const open = openDialogs(this.document);
    const isUsers = clock.now() - this.userActedAt < clock.deadlines.reveal;
    for (const dialog of open)
      if (!others.has(dialog) && !own.has(dialog)) (isUsers ? others : own).add(dialog);
    return open;
  }
}

/** The labels of a dialog's buttons, unless it has tools. */
export function buttonsOf(dialog: Element): readonly string[] {
  const report = describeDialog(dialog);
  return 'buttons' in report ? report.buttons : [];
}

function isAnimated(element: Element): boolean {
  // jsdom, where apps' unit tests run, has no animations.
  return (element.getAnimations?.() ?? []).some(
    ({ playState, effect }) =>
      playState === 'running' && Number(effect?.getComputedTiming().endTime) <= LONGEST_MS,
  );
}
