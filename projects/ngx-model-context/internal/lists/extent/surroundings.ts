import { KIT_PAGER, KIT_SPINNER, OWN_PAGER } from 'ngx-model-context/internal/kits/lists';
import {
  BUTTON_PARTS,
  DIALOG,
  FORM_TOOL,
  isDisplayed,
  withAncestors,
} from 'ngx-model-context/internal/see';
import {
  BOX,
  hasOwnText,
  isRendered,
  isVisibleItself,
  LINK,
  originsIn,
  PRESSABLE,
  shownChildren,
  takesClicks,
} from 'ngx-model-context/internal/see/reading';
import { HEADING } from '../rows/pieces';
import type { Row } from '../rows/row';

const OTHER_LIST = 'table, [role$=grid], [role=table], [role=tree], [data-content-tool=list]';
const ACCOUNTED_FOR = `${FORM_TOOL}, ${DIALOG}, ${BOX}, [toolfilter], [toolpager], [toolmore], [toolback], [aria-haspopup], [role=menu], [role=tab], [aria-rowindex]`;
const PAGE_EDGE = `body, main, [role=main], router-outlet + *, ${DIALOG}`;
const SPINNER = `[role=progressbar]:not([aria-valuenow]), progress:not([value]), [aria-busy=true], ${KIT_SPINNER}`;
/** A guess, which only takes a total away. */
const SAYS_NEXT = /^\W*(next\b|[›»>→]\s*$)/i;
/** How far the search climbs above the list's element, and how many elements it looks at. */
const MOST = { levels: 4, elements: 400 };

/** What stands on one side of a list's rows, up to the next list or the edge of the page. */
export interface Side {
  pager?: Element;
  /** Whether the pager is outside the list's element, with other things than the list before it. */
  isPagerAfterOthers?: boolean;
  /** Buttons and links whose work the library does not know. They may show more rows. */
  readonly controls: HTMLElement[];
  hasOwnPager?: boolean;
  isLoading?: boolean;
  /** The search has come to another list. */
  hasList?: boolean;
}

export interface Surroundings {
  readonly before: Side;
  readonly after: Side;
}

export function surroundingsOf(host: HTMLElement, rows: readonly Row[]): Surroundings {
  const before = new SideSearch(host, 'previousElementSibling');
  const after = new SideSearch(host, 'nextElementSibling');
  if (!rows.length) shownChildren(host).forEach((part) => after.look(part, true));
  before.climb(rows[0]?.elements[0] ?? host);
  after.climb(rows.at(-1)?.elements.at(-1) ?? host);
  return { before: before.found, after: after.found };
}

/** Of the controls above a list, those that look as if they turned its pages. */
export function turningControls({ controls }: Side): HTMLElement[] {
  return controls.filter((each) => each.matches('[rel=next]') || SAYS_NEXT.test(each.textContent));
}

class SideSearch {
  readonly found: Side = { controls: [] };
  private looked = 0;
  private wordedParts = 0;
  /** A heading begins something else, whose buttons are not the list's. */
  private isPastHeading = false;
  private originOf = originsIn(document.body);

  constructor(
    private readonly host: HTMLElement,
    private readonly way: 'previousElementSibling' | 'nextElementSibling',
  ) {}

  climb(start: Element): void {
    const around = withAncestors(start);
    const hostLevel = around.indexOf(this.host);
    for (const [level, inner] of around.slice(0, hostLevel + MOST.levels).entries()) {
      if (level >= hostLevel && inner.matches(PAGE_EDGE)) return;
      this.originOf = originsIn(inner);
      for (let part = inner[this.way]; part && !this.isOver; part = part[this.way])
        this.look(part as HTMLElement, level < hostLevel);
    }
  }

  look(part: HTMLElement, isInside: boolean): void {
    const { found } = this;
    this.looked++;
    if (this.isOver || !isRendered(part) || (part.firstElementChild && !isVisibleItself(part)))
      return;
    if (part.matches(SPINNER)) found.isLoading ||= isVisibleItself(part) && !this.isPastHeading;
    else if (part.matches(KIT_PAGER) && !part.hasAttribute('toolpager')) {
      if (found.pager || !isDisplayed(part)) return;
      found.pager = part;
      found.isPagerAfterOthers = !isInside && this.wordedParts > 1;
    } else if (!isInside && this.isOtherList(part)) found.hasList = true;
    else if (part.matches(ACCOUNTED_FOR) && !part.querySelector(KIT_PAGER)) return;
    else if (part.matches(`${PRESSABLE}, select`)) this.noteControl(part);
    else this.lookInside(part, isInside);
  }

  private get isOver(): boolean {
    return Boolean(this.found.hasList) || this.looked > MOST.elements;
  }

  private lookInside(part: HTMLElement, isInside: boolean): void {
    if (part.matches('[toolpager]') || getComputedStyle(part).position === 'fixed') return;
    if (!isInside && part.matches(HEADING) && this.way === 'nextElementSibling')
      this.isPastHeading = true;
    if (hasOwnText(part)) this.wordedParts++;
    const { found } = this;
    const count = found.controls.length;
    const children = shownChildren(part);
    if (this.way === 'previousElementSibling') children.reverse();
    for (const child of children) this.look(child, isInside);
    const isLeaf =
      found.controls.length === count && !part.querySelector(`${PRESSABLE}, input, ${KIT_PAGER}`);
    if (isLeaf && takesClicks(part)) this.noteControl(part);
    if (found.controls.length > count && part.matches(OWN_PAGER)) found.hasOwnPager = true;
  }

  /** Cards are repeated, and say more than a page's number or a button's label. */
  private isOtherList(part: HTMLElement): boolean {
    if (part.matches(OTHER_LIST)) return true;
    if (part.matches(PRESSABLE) || !this.originOf(part)?.rounds.length) return false;
    const text = part.textContent.trim();
    return /\p{L}/u.test(text) && text !== part.querySelector(PRESSABLE)?.textContent.trim();
  }

  private noteControl(control: HTMLElement): void {
    this.wordedParts++;
    const asksFirst = BUTTON_PARTS.get(control)?.question() != null;
    const floats = getComputedStyle(control).position === 'fixed';
    if (this.isPastHeading || asksFirst || floats || leadsAway(control) || !isDisplayed(control))
      return;
    this.found.controls.push(control);
  }
}

/** A link to the next rows keeps the path, or has a number in it. */
function leadsAway(control: Element): boolean {
  if (!(control instanceof HTMLAnchorElement) || !control.matches(LINK)) return false;
  const placeOf = ({ pathname, hash }: Location | HTMLAnchorElement): string =>
    hash.startsWith('#/') ? hash.split(/[?;]/)[0] : pathname.split(';')[0];
  const place = placeOf(control);
  const isAbove = /\d$/.test(placeOf(location)) && placeOf(location).startsWith(place);
  return (
    control.origin !== location.origin ||
    !(place === placeOf(location) || isAbove || /\d\/?$/.test(place))
  );
}
