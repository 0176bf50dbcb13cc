import type { HandlerCall } from 'ngx-model-context/internal';
import { findAll, isVisible, labelOf, pressTargetOf } from 'ngx-model-context/internal/see';
import { isSameValue } from '../journal/content';
import type { Section } from '../layout/section';
import type { Sections } from '../layout/sections';
import { CONTROL } from '../layout/signs';
import { allSlots, isOffered, patternOf, type Slot } from '../survey/slot';
import type { FillHooks, FillTarget } from './fill-target';
import { SectionGate } from './section-gate';

/** Sections may bring ever more sections, and two may each hide the other's field. */
const MAX_SECTIONS = 100;
const MAX_OPENINGS = 8;

/** What calls have learnt of a form's fields, by their paths with `*` for a row. */
interface Learnt {
  /** Those that agents have been told of. */
  readonly known: Set<string>;
  /** Those of the steps that a wizard's Next has left behind. */
  readonly passed: Set<string>;
}

const learnt = new WeakMap<Sections, Learnt>();

/** Opens the tabs, panels and steps that one call needs. */
export class SectionOpener {
  /** The fields that nobody knew of until this call opened their section. */
  readonly found = new Set<string>();
  private readonly learnt: Learnt;
  private readonly gate: SectionGate;
  private readonly visited = new Map<Element, number>();
  private readonly openAtStart: readonly Section[];
  private hasStrayed = false;
  private showsSave = false;

  constructor(
    private readonly sections: Sections,
    private readonly target: FillTarget,
    private readonly hooks: FillHooks,
    call: Pick<HandlerCall, 'failure'>,
  ) {
    this.learnt = learnt.get(sections) ?? { known: new Set(), passed: new Set() };
    learnt.set(sections, this.learnt);
    this.gate = new SectionGate(sections, target, hooks, call);
    this.openAtStart = sections.all.filter(({ isOpen, isStep }) => isOpen && !isStep);
    // The user has gone back.
    const { passed } = this.learnt;
    if (this.offered().some(({ path }) => passed.has(patternOf(path)))) passed.clear();
  }

  /** Whether a field that is missing may be in a section that this call has yet to open. */
  mayFind(path: string): boolean {
    return this.toSearch([path]).length > 0;
  }

  /** Opens the first section that holds a wanted element or may hold unknown ones. False if there is none. */
  async goOn(
    wanted: readonly (Element | undefined)[],
    missing: readonly string[],
    sent: ReadonlySet<string>,
  ): Promise<boolean> {
    const { sections } = this;
    const holders = new Set(wanted.flatMap((element) => sections.over(element).slice(0, 1)));
    const unknown = this.toSearch(missing);
    // There may be no way back from a step, so what is left to fill ends the call before it.
    const mayStep = holders.size > 0 || [...this.found].every((path) => sent.has(path));
    const next =
      sections.all.find(
        (each) =>
          holders.has(each) ||
          (unknown.includes(each) && !each.isNext && (mayStep || !each.isStep)),
      ) ?? (mayStep ? unknown.find((each) => each.isNext) : undefined);
    if (!next) return false;
    const isNeeded = holders.has(next) || missing.length > 0;
    const hasOpened = await this.open(sections.over(next.header)[0] ?? next, isNeeded);
    if (hasOpened) this.hasStrayed = !holders.has(next);
    else this.visited.set(next.header, MAX_OPENINGS);
    return true;
  }

  /** Shows the save button, or else what the user had open before the call went looking. */
  async end(save: Element | undefined): Promise<void> {
    const { sections } = this;
    const wasOpen = ({ header, isOpen }: Section): boolean =>
      !isOpen && this.openAtStart.some((each) => each.header === header);
    const first = this.hasStrayed && sections.all.find(wasOpen);
    if (first && !sections.over(first.header).length) await this.open(first, false);
    await this.show(save);
    this.showsSave = sections.all.some(({ panel }) => save && panel?.contains(save));
  }

  /** Goes back to the user's text box. It leaves a step or the save button only if they have typed on. */
  async showUsersPlace(): Promise<void> {
    const { element, hasWaitingText } = this.target.presses.usersPlace ?? {};
    const mayStay = this.showsSave || this.sections.over(element)[0]?.isStep;
    // The call's own outcome matters more, and their text reaches its field either way.
    if (hasWaitingText || !mayStay) await this.show(element).catch(() => undefined);
  }

  private async show(element: Element | undefined): Promise<void> {
    while (!this.hooks.signal.aborted) {
      const [closed] = this.sections.over(element);
      if (!closed || !(await this.open(closed, false))) return;
    }
  }

  /** A wizard's Next may save, so it is pressed only for a field that was sent and may lie ahead. */
  private toSearch(missing: readonly string[]): Section[] {
    const { lazy, unseen } = this.sections;
    const mayLieAhead = missing.some(
      (path) => !this.learnt.passed.has(path.replace(/\b\d+\b/g, '*')),
    );
    const all = missing.length ? [...unseen, ...lazy.filter(({ isNext }) => !isNext)] : unseen;
    return all.filter(({ header, isNext }) => (isNext ? mayLieAhead : !this.visited.has(header)));
  }

  /** Steps are passed one by one. It gives false for a section that it may not open, and can do without. */
  private async open(wanted: Section, isNeeded: boolean): Promise<boolean> {
    const { sections, target, hooks } = this;
    const steps = wanted.isStep ? sections.all.filter(({ isStep }) => isStep) : [];
    const current = steps.findLastIndex(
      (each, index) => each.isOpen && index < steps.indexOf(wanted),
    );
    const section = current < 0 ? wanted : steps[current + 1];
    const { header, isNext } = section;
    const before = this.inSight();
    const hasChanged = (): boolean => !isSameValue(this.inSight(), before);
    const now = (): Section | undefined => sections.byHeader.get(header);
    const hasOpened = (): boolean =>
      isNext ? !header.isConnected || hasChanged() : Boolean(now()?.isOpen);
    // Its content may follow only once another's has faded.
    const hasArrived = (): boolean =>
      hasOpened() && (now()?.panel ? showsContent(now()!.panel!) : hasChanged());
    const offered = this.offered().map(({ path }) => patternOf(path));
    for (const pattern of offered) this.learnt.known.add(pattern);

    const openings = (this.visited.get(header) ?? 0) + 1;
    this.visited.set(header, openings);
    if (openings > MAX_OPENINGS || this.visited.size > MAX_SECTIONS)
      throw hooks.stuck(labelOf(header));
    const press = await this.gate.allow(section, { isNeeded, from: steps[current] });
    if (!press) return false;
    press();
    await target.settle(hasArrived);
    if (!hasOpened() && !hooks.signal.aborted) throw hooks.stuck(labelOf(pressTargetOf(header)));
    this.learn(isNext ? offered : []);
    return true;
  }

  private learn(onLastStep: readonly string[]): void {
    const { known, passed } = this.learnt;
    const offered = this.offered();
    for (const pattern of onLastStep) passed.add(pattern);
    for (const { path } of offered) passed.delete(patternOf(path));
    for (const { path } of offered.filter((slot) => !known.has(patternOf(slot.path)))) {
      this.found.add(path.join('.'));
      known.add(patternOf(path));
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
