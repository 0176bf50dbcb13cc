import type { HandlerCall } from 'ngx-model-context/internal';
import {
  BUTTON,
  BUTTON_PARTS,
  DIALOG,
  isDisabled,
  isDisplayed,
  labelOf,
  OPENS_MENU,
} from 'ngx-model-context/internal/see';
import { shortLabel } from 'ngx-model-context/internal/see/reading';
import { Matcher } from 'ngx-model-context/internal/spellings';
import { Clock } from 'ngx-model-context/internal/util';
import { press } from './press';

const MENU =
  '[role=menu], [class*=dropdown-menu]:not([class*=dropdown-menu-]), [class*=dropdown-menu-root]';
const ENTRY =
  '[role^=menuitem], .dropdown-item, [class*=menu-item]:not([class*=menu-item-]), li[class*=dropdown-menu-item]';

/** What a call asks of a menu. With no `action` it wants the list. */
export interface MenuUse {
  readonly trigger: HTMLElement;
  readonly action: string | undefined;
  /** What the user must agree to for an entry that has no question of its own. */
  questionFor?(label: string): string | undefined;
  /** Whether the trigger still stands for the same record. */
  isSame(): boolean;
  /** Runs the press of the entry, and gives what came of it. */
  answer(press: () => void): Promise<unknown>;
}

interface Entry {
  readonly label: string;
  readonly element: HTMLElement;
  readonly question: string | undefined;
}

/** Opens a menu, lists its entries or presses one, and closes it again. */
export async function useMenu(call: HandlerCall, use: MenuUse): Promise<unknown> {
  const menu = new Menu(use, call);
  try {
    let entry = await menu.find();
    if (Array.isArray(entry)) {
      call.emit('toolactivated');
      return { ok: true, actions: entry };
    }
    const { question } = entry;
    if (question) {
      // A click on the question would close the menu.
      await menu.close();
      await call.confirm(question);
      entry = await menu.find();
    }
    if (Array.isArray(entry) || entry.question !== question || !use.isSame()) {
      return call.failure('cancelled', 'The menu or its row has changed. Nothing was pressed.');
    }
    const { element } = entry;
    return await use.answer(() =>
      press(element.querySelector<HTMLElement>('a, button') ?? element),
    );
  } finally {
    await menu.close();
  }
}

class Menu {
  private readonly clock: Clock;
  private readonly document: Document;
  private readonly focused: Element | null;
  private opened: HTMLElement[] = [];

  constructor(
    private readonly use: MenuUse,
    private readonly call: HandlerCall,
  ) {
    this.clock = call.injector.get(Clock);
    this.document = use.trigger.ownerDocument;
    this.focused = this.document.activeElement;
  }

  /** The entry that the action names, or else the labels. "More / Archive" is in a menu's own menu. */
  async find(): Promise<Entry | string[]> {
    const { use, call } = this;
    let entries = await this.open(use.trigger, '');
    const action = use.action ?? '';
    for (;;) {
      const matcher = new Matcher(entries, ({ label }) => [label]);
      const [exact, other] = matcher.find(action);
      const parent =
        exact ?? matcher.find(action.split(' / ').slice(0, this.opened.length).join(' / '))[0];
      const labels = entries.map(({ label }) => label);
      if (parent?.element.matches(OPENS_MENU) && !other)
        entries = await this.open(parent.element, `${parent.label} / `);
      else if (exact && !other) return exact;
      else if (
        !action ||
        (this.opened.length > 1 && action.split(' / ').length < this.opened.length)
      )
        return labels;
      else {
        const message = `${other ? 'fits several entries' : 'is no entry that can be pressed'}. The actions are: ${labels.map((each) => JSON.stringify(each)).join(', ')}`;
        throw call.failure('invalid_input', 'Nothing was pressed.', {
          issues: [{ path: 'action', message }],
        });
      }
    }
  }

  async close(): Promise<void> {
    const { use, call, clock, focused, document } = this;
    const [menu] = this.opened.splice(0);
    if (!menu) return;
    const isShut = (): boolean => (
      call.render(),
      !isOpen(menu) || use.trigger.matches('[aria-expanded=false]')
    );
    const escape = (): unknown =>
      menu.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Escape', code: 'Escape', keyCode: 27, bubbles: true }),
      );
    for (const shut of [() => press(use.trigger), escape]) {
      // One that an entry has closed may still be fading, and a press would open it again.
      if (await clock.until(isShut, clock.deadlines.announcement)) break;
      await call.enter(shut);
    }
    await clock.until(() => (call.render(), !isOpen(menu)), clock.deadlines.announcement);
    // A kit gives the focus to its menu, and then to the trigger.
    const isMoved = document.activeElement !== focused && !document.activeElement?.closest(DIALOG);
    if (isMoved && focused !== document.body && focused?.isConnected)
      (focused as HTMLElement).focus({ preventScroll: true });
  }

  private async open(trigger: HTMLElement, prefix: string): Promise<Entry[]> {
    const { use, call, clock, document } = this;
    const all = (): HTMLElement[] =>
      Array.from(document.querySelectorAll<HTMLElement>(MENU)).filter(isOpen);
    // The user may have it open already.
    const isOpenNow = trigger.matches('[aria-expanded=true]');
    const before = isOpenNow ? this.opened : all();
    const fresh = (): HTMLElement | undefined => (
      call.render(),
      all().findLast((each) => !before.includes(each) && entriesOf(each).length > 0)
    );
    if (!isOpenNow) await call.enter(() => press(trigger, { leaves: false }));
    await clock.until(() => Boolean(fresh()), clock.deadlines.reveal, call.signal);
    const menu = fresh();
    if (!menu)
      throw call.failure(
        'outcome_unknown',
        'The button was pressed, and no menu appeared. Look at the page before you go on.',
      );
    this.opened.push(menu);
    return entriesOf(menu)
      .filter(
        (each) =>
          isDisplayed(each) && !each.closest('[toolignore]') && !each.querySelector('[toolignore]'),
      )
      .filter((each) => !isDisabled(each, 'button') && !each.matches('[class*=item-disabled]'))
      .map((element) => {
        const label = prefix + shortLabel(labelOf(element));
        return { element, label, question: questionOn(element, label) ?? use.questionFor?.(label) };
      });
  }
}

function isOpen(menu: Element): boolean {
  return (
    menu.isConnected && isDisplayed(menu) && !menu.closest('[hidden], .dropdown-menu:not(.show)')
  );
}

function entriesOf(menu: Element): HTMLElement[] {
  const within = (selector: string): HTMLElement[] =>
    Array.from(menu.querySelectorAll<HTMLElement>(selector)).filter(
      (each) => each.parentElement!.closest(`${MENU}, ${selector}`) === menu,
    );
  const entries = within(ENTRY);
  return entries.length ? entries : within(`${BUTTON}, a`);
}

/** A bare `toolConfirm` still asks, in the words of the entry. */
export function questionOn(element: Element, label: string): string | undefined {
  const [marked] = [element, ...Array.from(element.querySelectorAll('*'))].flatMap(
    (each) => BUTTON_PARTS.get(each)?.question() ?? each.getAttribute('toolconfirm') ?? [],
  );
  return marked === '' ? `Press "${label}"?` : marked;
}
