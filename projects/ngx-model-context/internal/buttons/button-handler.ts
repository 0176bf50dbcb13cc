import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { allowPress, questionOn, useMenu } from 'ngx-model-context/internal/act';
import { pressAction } from 'ngx-model-context/internal/outcome';
import { asShown, labelOf } from 'ngx-model-context/internal/see';
import { type Button, itemOf } from './button';
import { buttonsFor, findButton } from './find-button';
import { triggerOf } from './trigger';

/** The button that a call means, as it was when the call found it. */
interface Target {
  readonly button: Button;
  readonly item: string | undefined;
  /** The button's own item, which may be spelt otherwise. */
  readonly shown: string | undefined;
  readonly question: string | undefined;
}

/** Prepares a call of one name. `rendered` gives its buttons as they are at the time. */
export async function preparePress(
  rendered: () => readonly Button[],
  sent: unknown,
  call: HandlerCall,
): Promise<PreparedCall> {
  const input = await call.check(sent);
  // The app may have changed a row, and not yet shown it.
  call.render();
  const find = (item: string | undefined): Target => {
    const button = findButton(item, rendered(), call);
    return { button, item, shown: itemOf(button), question: questionOf(button) };
  };
  let target = find(itemIn(input));
  // An interceptor may have changed the item.
  const aim = (input: unknown): Target =>
    (target = itemIn(input) === target.item ? target : find(itemIn(input)));

  const isSame = (): boolean => {
    call.render();
    const { button, item, question, shown } = target;
    return (
      itemOf(button) === shown &&
      buttonsFor(item, rendered()).includes(button) &&
      questionOf(button) === question
    );
  };

  return {
    input,
    // A menu's question is asked once the entry is known to be there.
    question: (input) => (aim(input).button.inputs.toolMenu() ? undefined : target.question),
    isSameTarget: isSame,
    async run(input, call) {
      const { button, item } = aim(input);
      // It may have been disabled while the user was asked.
      if (findButton(item, rendered(), call) !== button)
        return call.failure('cancelled', 'The list has changed. Nothing was pressed.');
      const { element, inputs } = button;
      const [toolName, trigger] = [inputs.toolname()!, triggerOf(button, call)];
      const { action } = input as { action?: string };
      const { question } = target;
      if (inputs.toolMenu()) {
        return useMenu(call, {
          trigger,
          action,
          isSame,
          isDeclared: true,
          questionFor: ({ label }) => questionOf(button, label),
          answer: (press) => pressAction(call, { toolName, element: trigger, press }),
        });
      }
      const agreed = question && questionOn(element, labelOf(trigger));
      const press = await allowPress(call, trigger, { isSame, agreed });
      return pressAction(call, { toolName, element, press });
    },
  };
}

function itemIn(input: unknown): string | undefined {
  const { item } = input as { item?: unknown };
  return typeof item === 'string' ? asShown(item) : undefined;
}

/** A bare `toolConfirm` still asks, in the words of the button or of its menu's entry. */
function questionOf(button: Button, label = labelOf(button.element)): string | undefined {
  const question = button.inputs.toolConfirm();
  if (question !== '') return question ?? undefined;
  const item = itemOf(button);
  return `Press "${label || button.inputs.toolname()}"${item ? ` for "${item}"` : ''}?`;
}
