import type { HandlerCall } from 'ngx-model-context/internal';
import type { Layout } from '../layout/layout';
import type { Slot } from '../survey/slot';
import { holds } from './holds';
import { Plan } from './plan';
import { type Obstacle, type Step, toFailure } from './step';

/**
 * Plans a call, and throws a failure if it is sure to stop, so that nothing is written. An obstacle
 * that the call's own values could clear is left for the fill to meet.
 */
export async function check(
  form: { readonly root: Slot; readonly layout?: Layout },
  sent: unknown,
  call: HandlerCall,
): Promise<Plan> {
  const plan = await call.fitting((fit) => new Plan(form.root, sent, fit));
  const obstacles = plan.steps.filter((step) => step.do === 'stop');
  if (!obstacles.length) return plan;

  const changes = plan.steps.filter(changesSomething);
  const mayClear = ({ clearedBy, code, mayBeIn }: Obstacle): boolean => {
    if (mayBeIn && form.layout?.sections?.[mayBeIn === 'any' ? 'lazy' : 'unseen'].length)
      return true;
    if (clearedBy === 'time') return true;
    if (clearedBy === 'switch') return changes.some(isSwitch);
    // A locked field does not hold back the others, even those that are sent as they stand.
    const others = code === 'not_writable' ? plan.steps.length - obstacles.length : changes.length;
    return clearedBy === 'value' && others > 0;
  };
  const certain = obstacles.filter((obstacle) => !mayClear(obstacle));
  if (certain.length) throw toFailure(certain, [], call);
  return plan;
}

export function changesSomething(step: Step): boolean {
  if (step.do !== 'write') return step.do === 'resize';
  return step.isSample || step.typed !== undefined || !holds(step.slot, step.json);
}

/** Choices and checkboxes are what other fields' choices depend on. */
function isSwitch(step: Step): boolean {
  return (
    step.do === 'write' && (Boolean(step.slot.type!.choices) || typeof step.json === 'boolean')
  );
}
