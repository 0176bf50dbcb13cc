import {
  BUTTON,
  holdsIgnored,
  isDisabled,
  isDisplayed,
  isIgnored,
} from 'ngx-model-context/internal/see';

const MENU =
  '[role=menu], [class*=dropdown-menu]:not([class*=dropdown-menu-]), [class*=dropdown-menu-root]';
const ENTRY =
  '[role^=menuitem], .dropdown-item, [class*=menu-item]:not([class*=menu-item-]), li[class*=dropdown-menu-item]';

export function openMenus(document: Document): HTMLElement[] {
  return Array.from(document.querySelectorAll<HTMLElement>(MENU)).filter(isOpen);
}

export function isOpen(menu: Element): boolean {
  return (
    menu.isConnected && isDisplayed(menu) && !menu.closest('[hidden], .dropdown-menu:not(.show)')
  );
}

/** All its entries, but for those of its own menus. */
export function entriesOf(menu: Element): HTMLElement[] {
  const within = (selector: string): HTMLElement[] =>
    Array.from(menu.querySelectorAll<HTMLElement>(selector)).filter(
      (each) => each.parentElement!.closest(`${MENU}, ${selector}`) === menu,
    );
  const entries = within(ENTRY);
  return entries.length ? entries : within(`${BUTTON}, a`);
}

export function isEnabled(entry: HTMLElement): boolean {
  return (
    isDisplayed(entry) && !isDisabled(entry, 'button') && !entry.matches('[class*=item-disabled]')
  );
}

export function isOffered(entry: HTMLElement): boolean {
  return isEnabled(entry) && !isIgnored(entry) && !holdsIgnored(entry);
}
