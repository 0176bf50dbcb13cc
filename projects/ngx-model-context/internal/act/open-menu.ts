import type { HandlerCall } from 'ngx-model-context/internal';
import { Clock } from 'ngx-model-context/internal/util';
import { pressKey } from './keys';
import { entriesOf, isEnabled, isOpen, openMenus } from './menu-entries';
import { press } from './press';
import { UserFocus } from './user-focus';

/** A menu and its submenus, from the press that opens it until the user has their focus back. */
export class OpenMenu {
  private readonly clock: Clock;
  private readonly focus: UserFocus;
  /** Outermost first. */
  private readonly levels: HTMLElement[] = [];

  constructor(
    private readonly trigger: HTMLElement,
    private readonly call: HandlerCall,
  ) {
    this.clock = call.injector.get(Clock);
    this.focus = new UserFocus(trigger.ownerDocument, call.injector);
  }

  /** Presses the trigger, or an entry with a menu of its own, and gives the entries that appear. */
  async open(opener: HTMLElement): Promise<HTMLElement[]> {
    const { call, clock, levels } = this;
    const { ownerDocument: document } = opener;
    // The user may have it open already.
    const wasOpen = opener.matches('[aria-expanded=true]');
    const before = wasOpen ? levels : openMenus(document);
    const work = call.trackWork();
    let menu: HTMLElement | undefined;
    const isReady = (): boolean => {
      call.render();
      const fresh = openMenus(document).filter((each) => !before.includes(each));
      menu = fresh.findLast((each) => entriesOf(each).length > 0) ?? fresh.at(-1);
      return Boolean(menu && entriesOf(menu).some(isEnabled)) && !work.isPending;
    };
    try {
      if (!wasOpen) await call.enter(() => press(opener, { leaves: false }));
      // Its entries, or the menu itself, may have to be fetched first.
      const { control, loading } = clock.deadlines;
      if (!(await clock.until(isReady, control, call.signal)))
        await clock.until(() => isReady() || !work.isPending, loading - control, call.signal);
    } finally {
      work.close();
    }

    if (menu) levels.push(menu);
    if (menu && entriesOf(menu).length) return entriesOf(menu);
    throw menu
      ? call.failure('busy', 'The menu has no entries yet. Call again in a moment.')
      : call.failure(
          'outcome_unknown',
          'The button was pressed, and no menu appeared. Look at the page before you go on.',
        );
  }

  async close(): Promise<void> {
    const [menu] = this.levels.splice(0);
    try {
      if (menu) await this.shut(menu);
    } finally {
      this.focus.release();
    }
  }

  private async shut(menu: HTMLElement): Promise<void> {
    const { call, clock, trigger } = this;
    const isGone = (): boolean => {
      call.render();
      return !isOpen(menu);
    };
    const isShut = (): boolean => isGone() || trigger.matches('[aria-expanded=false]');
    for (const shut of [() => press(trigger), () => pressKey(menu, 'Escape')]) {
      // One that an entry has closed may still be fading, and a press would open it again.
      if (await clock.until(isShut, clock.deadlines.announcement)) break;
      await call.enter(shut);
    }
    await clock.until(isGone, clock.deadlines.announcement);
  }
}
