import {
  findAll,
  isVisible,
  labelOf,
  pressTargetOf,
  whyUnpressable,
} from 'ngx-model-context/internal/see';
import type { FillHooks, FillTarget } from './fill-target';
import { isSameValue } from '../journal/content';
import { allSlots, isOffered, patternOf, type Slot } from '../survey/slot';
import type { Section } from '../layout/section';
import type { Sections } from '../layout/sections';
import { CONTROL } from '../layout/signs';

/** Sections may bring ever more sections, and two may each hide the other's field. */
const MAX_SECTIONS = 100;
const MAX_OPENINGS = 8;

/** For each form, the fields that agents have been told of, with `*` for a row. */
const told = new WeakMap<Sections, Set<string>>();

/** One call's way through a form's sections. */
export class SectionOpener {
  /** The fields that nobody knew of until this call opened their section. */
  readonly found = new Set<string>();
  private readonly known: Set<string>;
  private readonly visited = new Map<Element, number>();
  private readonly openAtStart: readonly Section[];
  private hasStrayed = false;

  constructor(
    private readonly sections: Sections,
    private readonly target: FillTarget,
    private readonly hooks: FillHooks,
  ) {
    this.known = told.get(sections) ?? new Set();
    told.set(sections, this.known);
    this.openAtStart = sections.all.filter(({ isOpen, isStep }) => isOpen && !isStep);
  }

  /** Whether a field that is missing may be in a section that this call has yet to open. */
  get mayFind(): boolean {
    return this.toSearch(true).length > 0;
  }

  /** Opens the first section that holds a wanted element or may hold unknown ones. False if there is none. */
  async goOn(
    wanted: readonly (Element | undefined)[],
    isAnyMissing: boolean,
    sent: ReadonlySet<string>,
  ): Promise<boolean> {
    const { sections } = this;
    const holders = wanted.flatMap((element) => sections.over(element).slice(0, 1));
    const unknown = this.toSearch(isAnyMissing);
    // There may be no way back from a step, so what is left to fill ends the call before it.
    const mayStep = holders.length > 0 || [...this.found].every((path) => sent.has(path));
    const next =
      sections.all.find(
        (each) =>
          holders.includes(each) ||
          (unknown.includes(each) && !each.isNext && (mayStep || !each.isStep)),
      ) ?? (mayStep ? unknown.find((each) => each.isNext) : undefined);
    if (!next) return false;
    this.hasStrayed = !holders.includes(next);
    await this.open(sections.over(next.header)[0] ?? next);
    return true;
  }

  /** Shows the save button, or else what the user had open before the call went looking. */
  async end(save: Element | undefined): Promise<void> {
    const { sections, hooks } = this;
    const wasOpen = ({ header, isOpen }: Section): boolean =>
      !isOpen && this.openAtStart.some((each) => each.header === header);
    const first = this.hasStrayed && sections.all.find(wasOpen);
    if (first && !sections.over(first.header).length) await this.open(first);
    while (sections.over(save).length && !hooks.signal.aborted)
      await this.open(sections.over(save)[0]);
  }

  private toSearch(isAnyMissing: boolean): Section[] {
    const { lazy, unseen } = this.sections;
    const all = isAnyMissing ? [...unseen, ...lazy.filter(({ isNext }) => !isNext)] : unseen;
    return all.filter(({ header, isNext }) => isNext || !this.visited.has(header));
  }

  /** Steps are passed one by one. */
  private async open(wanted: Section): Promise<void> {
    const { sections, target, hooks } = this;
    const steps = wanted.isStep ? sections.all.filter(({ isStep }) => isStep) : [];
    const current = steps.findLastIndex(
      (each, index) => each.isOpen && index < steps.indexOf(wanted),
    );
    const { header, isNext } = current < 0 ? wanted : steps[current + 1];
    const before = this.inSight();
    const hasChanged = (): boolean => !isSameValue(this.inSight(), before);
    const now = (): Section | undefined => sections.all.find((each) => each.header === header);
    const hasOpened = (): boolean =>
      isNext ? !header.isConnected || hasChanged() : Boolean(now()?.isOpen);
    // Its content may follow only once another's has faded.
    const hasArrived = (): boolean =>
      hasOpened() && (now()?.panel ? showsContent(now()!.panel!) : hasChanged());
    for (const { path } of this.offered()) this.known.add(patternOf(path));

    const openings = (this.visited.get(header) ?? 0) + 1;
    this.visited.set(header, openings);
    const button = pressTargetOf(header);
    const mayPress =
      openings <= MAX_OPENINGS && this.visited.size <= MAX_SECTIONS && !whyUnpressable(button);
    if (mayPress) {
      (await target.presses.allow(button))();
      await target.settle(hasArrived);
    }
    if (!(mayPress && hasOpened()) && !hooks.signal.aborted) throw hooks.stuck(labelOf(header));

    const fresh = this.offered().filter(({ path }) => !this.known.has(patternOf(path)));
    for (const { path } of fresh) {
      this.found.add(path.join('.'));
      this.known.add(patternOf(path));
    }
  }

  private inSight(): Element[] {
    return this.offered()
      .flatMap(({ elements }) => elements)
      .filter((each) => !this.sections.isFolded(each));
  }

  private offered(): Slot[] {
    return allSlots(this.target.root).filter((slot) => slot.kind === 'value' && isOffered(slot));
  }
}

function showsContent(panel: Element): boolean {
  const controls = findAll(panel, CONTROL);
  return controls.length
    ? controls.some(isVisible)
    : Boolean(panel.textContent.trim()) && isVisible(panel);
}
