import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import { outOfReach } from 'ngx-model-context/internal/act';
import { whyUnpressable } from 'ngx-model-context/internal/see/reading';
import { Matcher } from 'ngx-model-context/internal/spellings';
import { type Button, isReachable, itemOf } from './button';

declare const ngDevMode: unknown;

const MAX_LISTED = 20;

export function buttonsFor(item: string | undefined, buttons: readonly Button[]): Button[] {
  if (item === undefined) return buttons.filter((button) => itemOf(button) === undefined);
  return new Matcher(buttons, (button) => [itemOf(button)]).find(item);
}

/** The one button for `item` that a person could press now. Otherwise it throws the failure. */
export function findButton(
  item: string | undefined,
  buttons: readonly Button[],
  call: HandlerCall,
): Button {
  const { failure } = call;
  const invalid = (message: string): CallFailure =>
    failure('invalid_input', `Nothing was pressed. ${message}`, {
      issues: [{ path: 'item', message: listItems(item, buttons) }],
    });

  const matches = buttonsFor(item, buttons);
  if (!matches.length) throw invalid('No button has that item. Send one exactly as it is listed.');

  const inReach = matches.filter(isReachable);
  if (!inReach.length) {
    throw outOfReach(matches[0].element, 'The button is out of reach. Nothing was pressed.', call);
  }
  if (inReach.length > 1) {
    if (new Set(inReach.map(itemOf)).size > 1)
      throw invalid('Several items fit. Send one exactly.');
    warnOfTwins(inReach[0], item);
    const message = `${inReach.length} buttons match. Ask the user to press the right one.`;
    throw item === undefined
      ? failure('invalid_input', `Nothing was pressed. ${message}`)
      : invalid(message);
  }

  const [button] = inReach;
  if (button.inputs.toolBusy()) throw failure('busy', 'The page is busy. Call again in a moment.');
  if (whyUnpressable(button.element))
    throw failure('not_writable', 'The button is disabled. Nothing was pressed.');
  return button;
}

/** In a long list, the items that hold the text sent come first. */
function listItems(sent: string | undefined, buttons: readonly Button[]): string {
  const isNear = (button: Button): number =>
    Number(
      itemOf(button)
        ?.toLowerCase()
        .includes(sent?.toLowerCase() ?? '') ?? false,
    );
  const items = new Set<string>();
  for (const button of [...buttons].sort((a, b) => isNear(b) - isNear(a))) {
    const item = itemOf(button);
    if (item !== undefined && isReachable(button)) items.add(item);
    if (items.size > MAX_LISTED) break;
  }
  if (!items.size) return 'There are no items in reach.';
  const listed = [...items].slice(0, MAX_LISTED).map((item) => JSON.stringify(item));
  return `The items ${items.size > MAX_LISTED ? 'include' : 'are'}: ${listed.join(', ')}.`;
}

function warnOfTwins({ inputs }: Button, item: string | undefined): void {
  if (typeof ngDevMode === 'undefined' || !ngDevMode) return;
  const which = item === undefined ? 'no toolItem' : `the toolItem "${item}"`;
  console.warn(
    `Several buttons named "${inputs.toolname()}" have ${which}, so an agent can press none of them. Give each a toolItem of its own, or name only one.`,
  );
}
