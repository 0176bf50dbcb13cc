import { isPressable } from 'ngx-model-context/internal/act';
import { isDisplayed, pressTargetOf } from 'ngx-model-context/internal/see';
import { isUsable } from '../controls/usability';
import type { Section } from '../layout/section';
import type { Sections } from '../layout/sections';
import type { Resize, Write } from '../plan/step';
import type { FillHooks, FillTarget } from './fill-target';
import { canBatch, type Writer } from './writer';

/** Up to this many sections get a survey each. For more, the surveys would take quadratic time. */
const MAX_SINGLE_SECTIONS = 5;

/** Writes by the closed section that they are in. */
export type Sweep = ReadonlyMap<Section, readonly Write[]>;

/** The writes that can go through many tabs in one pass: those whose controls exist already. */
export function planSweep(
  steps: readonly (Write | Resize)[],
  sections: Sections,
): Sweep | undefined {
  const sweep = new Map<Section, Write[]>();
  for (const step of steps) {
    if (step.do !== 'write' || !canBatch(step)) continue;
    const [section, inner] = sections.over(step.slot.elements[0]);
    if (!section || inner || section.isStep || sections.madeOnOpening.has(section.header)) continue;
    if (sweep.has(section)) sweep.get(section)!.push(step);
    else sweep.set(section, [step]);
  }
  const losesNothing = sections.all.every(
    ({ header, isOpen }) => !isOpen || !sections.madeOnOpening.has(header),
  );
  return sweep.size > MAX_SINGLE_SECTIONS && losesNothing ? sweep : undefined;
}

/** Opens each section and enters its values, with no survey between. It stops at the first surprise. */
export function playSweep(
  sweep: Sweep,
  writer: Writer,
  target: FillTarget,
  hooks: FillHooks,
): Promise<void> {
  return target.withoutSurveys(async () => {
    for (const [{ header }, steps] of sweep) {
      const button = pressTargetOf(header);
      if (hooks.signal.aborted || !isPressable(button)) return;
      const press = await target.presses.allow(button);
      press();
      const isReady = ({ slot }: Write): boolean =>
        slot.elements.some((each) => isUsable(each) && isDisplayed(each));
      if (!(await target.settleQuickly(() => steps.every(isReady)))) return;
      await writer.writeAll(steps.filter(({ slot }) => !hooks.isUsers(slot.field)));
    }
  });
}
