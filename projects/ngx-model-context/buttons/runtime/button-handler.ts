import type { HandlerCall, PreparedCall, ToolHandler } from 'ngx-model-context/internal';
import { PageWatch } from 'ngx-model-context/internal/page';
import { asShown, type Button, clickTargetOf, isReachable, itemOf } from './button';
import { buttonsFor, findButton } from './find-button';

/** The button that a call means, as it was when the call found it. */
interface Target {
  readonly button: Button;
  readonly item: string | undefined;
  readonly question: string | undefined;
}

/** Serves the calls of one name. `rendered` gives its buttons as they are at the time. */
export function buttonHandler(rendered: () => readonly Button[]): ToolHandler {
  return {
    isInReach: () => rendered().some(isReachable),
    prepare(sent, call): PreparedCall {
      const input = call.check(sent);
      // The app may have changed a row, and not yet shown it.
      call.render();
      const find = (item: string | undefined): Target => {
        const button = findButton(item, rendered(), call);
        return { button, item, question: questionOf(button) };
      };
      let target = find(itemIn(input));
      // An interceptor may have changed the item.
      const aim = (input: unknown): Target =>
        (target = itemIn(input) === target.item ? target : find(itemIn(input)));

      return {
        input,
        question: (input) => aim(input).question,
        isSameTarget() {
          call.render();
          const { button, item, question } = target;
          return buttonsFor(item, rendered()).includes(button) && questionOf(button) === question;
        },
        run(input, call) {
          const { button, item } = aim(input);
          // It may have been disabled while the user was asked.
          if (findButton(item, rendered(), call) === button) return press(button, call);
          return call.failure('cancelled', 'The list has changed. Nothing was pressed.');
        },
      };
    },
  };
}

function itemIn(input: unknown): string | undefined {
  const { item } = input as { item?: unknown };
  return typeof item === 'string' ? asShown(item) : undefined;
}

/** A bare `toolConfirm` still asks, in the words of the button. */
function questionOf(button: Button): string | undefined {
  const question = button.inputs.toolConfirm();
  if (question !== '') return question ?? undefined;
  const label = asShown(button.element.getAttribute('aria-label') ?? button.element.textContent);
  const item = itemOf(button);
  return `Press "${label || button.inputs.toolname()}"${item ? ` for "${item}"` : ''}?`;
}

async function press(button: Button, call: HandlerCall): Promise<object> {
  const watch = new PageWatch(button.element);
  try {
    call.emit('toolactivated');
    await call.enter(() => clickTargetOf(button).click());
    const { loading } = await call.settle();
    return { ok: true, status: 'pressed', page: watch.report(), ...(loading && { loading }) };
  } finally {
    watch.stop();
  }
}
