import type { HandlerCall } from 'ngx-model-context/internal';
import { isPressable, questionOn } from 'ngx-model-context/internal/act';
import { KIT_NEXT } from 'ngx-model-context/internal/kits/controls';
import { findAll, labelOf, pressTargetOf } from 'ngx-model-context/internal/see';
import { shortLabel } from 'ngx-model-context/internal/see/reading';
import type { Section } from '../layout/section';
import type { Sections } from '../layout/sections';
import { CONTROL } from '../layout/signs';
import { allSlots } from '../survey/slot';
import type { FillHooks, FillTarget } from './fill-target';

const KEPT = 'The form was not submitted, and keeps the values.';

/** Decides whether a call may open a section, and by which press. */
export class SectionGate {
  constructor(
    private readonly sections: Sections,
    private readonly target: FillTarget,
    private readonly hooks: FillHooks,
    private readonly call: Pick<HandlerCall, 'failure'>,
  ) {}

  /**
   * Gives the press. Where there is none, it throws the failure for a section that `isNeeded`, and
   * else gives nothing. `from` is the step that a stepper is on.
   */
  async allow(
    section: Section,
    { isNeeded, from }: { isNeeded: boolean; from?: Section },
  ): Promise<(() => void) | undefined> {
    const { header, isNext, opensInTurn } = section;
    if (isNext) return this.allowNext(header);
    const label = shortLabel(labelOf(header));
    const button = pressTargetOf(header);
    const guard = { isKnownEnabled: opensInTurn };
    if (!isPressable(button, guard)) {
      if (!isNeeded) return undefined;
      // Apps keep people to a stepper's Next by making its headers take no clicks.
      const [next] = from?.panel ? findAll(from.panel, `[toolnext], ${KIT_NEXT}`) : [];
      if (next) return this.allowNext(next);
      throw this.hooks.stuck(label);
    }
    if (!isNeeded && questionOn(button)) return undefined;
    const press = await this.target.presses.allow(button, guard);
    if (!this.wouldLoseEntry(section)) return press;
    if (!isNeeded) return undefined;
    const message = `Opening "${label}" would lose what the user has typed. ${KEPT} Ask them to save or clear that first.`;
    throw this.call.failure('busy', message);
  }

  /** On its last step, a wizard's one button often becomes "Place order". */
  private async allowNext(next: HTMLElement): Promise<() => void> {
    const { nextLabels } = this.sections;
    const label = labelOf(next);
    const button = pressTargetOf(next);
    if (!isPressable(button)) throw this.hooks.stuck(label);
    if (label !== (nextLabels.get(next) ?? label)) {
      const message = `Some values sent have no field so far. The way on is now "${shortLabel(label)}", which may save, so it is left to the user. ${KEPT}`;
      throw this.call.failure('not_writable', message);
    }
    // Another step's button may have words of its own, or be that same button made anew.
    const isAsFirst = !next.hasAttribute('toolnext') || label === this.sections.firstNextLabel;
    return this.target.presses.allow(button, {
      question: isAsFirst ? undefined : `Press "${label}"?`,
      isSame: () => labelOf(next) === label,
    });
  }

  /** Sections that make their content on opening may destroy it on closing. */
  private wouldLoseEntry(opening: Section): boolean {
    const { sections, target, hooks } = this;
    if (opening.isStep) return false;
    const group = ({ header }: Section): unknown => header.closest('[role=tablist]');
    const closing = sections.all.filter(
      (each) =>
        each.isOpen &&
        group(each) === group(opening) &&
        !each.panel?.contains(opening.header) &&
        [each, opening].some(({ header }) => sections.madeOnOpening.has(header)),
    );
    const parts = closing.flatMap(({ header, panel }) => panel ?? holderOfControls(header) ?? []);
    if (!parts.length) return false;

    const slots = allSlots(target.root).filter(({ kind }) => kind === 'value');
    return parts
      .flatMap((part) => findAll(part, CONTROL))
      .some((control) => {
        const slot = slots.find(({ elements }) => elements.some((each) => each.contains(control)));
        if (!slot) return target.presses.holdsEntry(control);
        return hooks.journal.holdsUsers(slot, hooks.usersSince) && !target.outlivesControl(slot);
      });
  }
}

function holderOfControls({ parentElement: parent }: Element): Element | null {
  return !parent || parent.querySelector(CONTROL) ? parent : holderOfControls(parent);
}
