import { findAll, isDisplayed, labelOf, withAncestors } from 'ngx-model-context/internal/see';
import { isSameValue } from '../journal/content';
import type { Field } from '../models/field';
import type { Memory } from '../survey/memory';
import { isOffered, type Slot } from '../survey/slot';
import { readSection, type Section } from './section';
import { CONTROL, SECTION_HEADER } from './signs';

/** The tabs, panels and steps in one form. Many destroy what they hide, so it remembers where that was. */
export class Sections {
  /** In the page's order. */
  all: readonly Section[] = [];
  byHeader = new Map<Element | undefined, Section>();
  /** The headers of those that have been seen closed with no controls. */
  readonly madeOnOpening = new WeakSet<Element>();
  /** What each `toolNext` button said when it was first seen, and what the first of them did. */
  readonly nextLabels = new WeakMap<Element, string>();
  firstNextLabel: string | undefined;
  private readonly seen = new WeakSet<Element>();
  /** For an element, the header of the section that it was last seen in. */
  private readonly homes = new WeakMap<Element, HTMLElement>();
  /** For a header, the panel that it last named. */
  private readonly panels = new WeakMap<Element, Element>();
  private byContent = new Map<Element, Section>();

  constructor(private readonly form: HTMLElement) {}

  get detached(): Element[] {
    return this.all.flatMap((each) => each.detached);
  }

  /** Those that may hold controls which do not exist yet. */
  get lazy(): Section[] {
    return this.all.filter(
      (each) => !each.isOpen && (each.isNext || this.canOpen(each)) && !holdsControls(each),
    );
  }

  get unseen(): Section[] {
    return this.lazy.filter(({ header, isNext }) =>
      isNext ? isDisplayed(header) : !this.seen.has(header),
    );
  }

  /** For the tool's schema. */
  get note(): string | undefined {
    const { unseen } = this;
    const names = unseen.slice(0, 10).map(({ header }) => labelOf(header));
    const when = unseen.some(({ isNext }) => isNext) ? ' for a field that it sends' : '';
    return names.length
      ? `More fields may be behind: ${names.join(', ')}. A call opens those${when}.`
      : undefined;
  }

  look(): void {
    const within = (root: Element): Section[] =>
      findAll(root, SECTION_HEADER)
        .flatMap((header) => readSection(header) ?? [])
        .map((each) => this.withFadingPanel(each))
        .flatMap((each) => [each, ...each.detached.flatMap(within)]);
    this.all = within(this.form);
    // Tabs may share one panel, which is then the open one's.
    const inOrder = [...this.all].sort((a, b) => Number(a.isOpen) - Number(b.isOpen));
    this.byContent = new Map(
      inOrder.flatMap((each) =>
        [each.panel ?? [], each.detached].flat().map((content) => [content, each]),
      ),
    );
    this.byHeader = new Map(this.all.map((each) => [each.header, each]));
    for (const section of this.all) {
      const { header, isOpen, isStep, isNext } = section;
      if (!isOpen && !holdsControls(section)) this.madeOnOpening.add(header);
      if (isNext && !this.nextLabels.get(header)) {
        this.nextLabels.set(header, labelOf(header));
        this.firstNextLabel ||= labelOf(header);
      }
      if (isOpen) this.seen.add(header);
      if (!isStep) this.remember(header);
    }
  }

  /** Notes where an element is, for when it has gone. */
  remember(element: Element): void {
    if (!element.isConnected) return;
    const home =
      this.holderOf(element) ?? this.all.find((each) => each.isStep && each.isOpen && !each.panel);
    if (home) this.homes.set(element, home.header);
  }

  /** The closed sections round an element, outermost first. */
  over(element: Element | undefined): Section[] {
    if (!element) return [];
    const home =
      this.holderOf(element)?.header ?? (element.isConnected ? undefined : this.homes.get(element));
    const section = this.byHeader.get(home);
    return [...this.over(home), ...(section && !section.isOpen ? [section] : [])];
  }

  /** Whether a person would find it by opening sections. */
  isFolded(element: HTMLElement): boolean {
    const closed = this.over(element);
    return (
      closed.length > 0 && closed.every((each) => this.canOpen(each)) && !this.hidesItself(element)
    );
  }

  /** A field's slot as it is, or as it was before a section closed and took its controls away. */
  recall(slot: Slot, field: Field, memory: Memory): Slot {
    const isSeenThrough = slot.field !== field;
    if (
      slot.elements.some((each) => each.isConnected) &&
      (slot.kind === 'value' || isSeenThrough)
    ) {
      if (!isOffered(slot) && !isSeenThrough && this.holds(memory, slot, field))
        return memory.last!.slot;
      for (const element of slot.elements) this.remember(element);
      memory.last = isOffered(slot) ? { slot, value: field.value() } : undefined;
      return slot;
    }
    return !isOffered(slot) && this.holds(memory, slot, field) ? memory.last!.slot : slot;
  }

  /** Whether a field that has left its form only waits in a closed section. */
  hides({ last }: Memory): boolean {
    return Boolean(last?.slot.elements.every((each) => !each.isConnected && this.isFolded(each)));
  }

  /** A tab that closes may stop naming its panel before that has left the page. */
  private withFadingPanel(section: Section): Section {
    const panel = section.panel ?? this.panels.get(section.header);
    if (panel) this.panels.set(section.header, panel);
    return section.panel || !panel?.isConnected ? section : { ...section, panel };
  }

  /** The controls that were inside a custom one know nothing of its later values. */
  private holds(memory: Memory, { path, field: now }: Slot, field: Field): boolean {
    const { last } = memory;
    if (!last || !this.hides(memory) || now.isLocked() || field.hints().expose === false)
      return false;
    const isCurrent = last.slot.field === field || isSameValue(last.value, field.value());
    return isCurrent && last.slot.path.join() === path.join();
  }

  private holderOf(element: Element): Section | undefined {
    let each: Element | null = element;
    while (each && !this.byContent.has(each)) each = each.parentElement;
    return each ? this.byContent.get(each) : undefined;
  }

  private canOpen({ header, isDisabled }: Section): boolean {
    return !isDisabled && (this.over(header).length ? this.isFolded(header) : isDisplayed(header));
  }

  /** A panel that does not hide itself does that with one wrapper round all that it holds. */
  private hidesItself(element: HTMLElement): boolean {
    const former = this.panels.get(this.homes.get(element) ?? element);
    const panel = this.holderOf(element)?.panel ?? (former?.contains(element) ? former : undefined);
    const around = withAncestors(element) as HTMLElement[];
    const level = panel ? around.indexOf(panel as HTMLElement) : around.length;
    const hiders = around.slice(0, level).filter(hides);
    const isWhole = (part: Element): boolean =>
      part.textContent === panel?.textContent &&
      part.querySelectorAll(CONTROL).length === panel.querySelectorAll(CONTROL).length;
    const isPanelShown = !around.slice(level, level + 2).some(hides);
    return hiders.length > (isPanelShown && hiders.length && isWhole(hiders.at(-1)!) ? 1 : 0);
  }
}

function holdsControls({ panel, detached }: Section): boolean {
  return [panel, ...detached].some(
    (each) => each?.matches(CONTROL) || each?.querySelector(CONTROL),
  );
}

function hides(element: HTMLElement): boolean {
  const { display } = element.isConnected ? getComputedStyle(element) : element.style;
  return Boolean(element.hidden) || element.inert || display === 'none';
}
