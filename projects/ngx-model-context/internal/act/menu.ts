import type { HandlerCall } from 'ngx-model-context/internal';
import { labelOf, OPENS_MENU } from 'ngx-model-context/internal/see';
import { shortLabel } from 'ngx-model-context/internal/see/reading';
import { Matcher } from 'ngx-model-context/internal/spellings';
import { questionOn } from './consent';
import { allowUse, awaitPause, userIsTyping } from './guard';
import { isOffered } from './menu-entries';
import { OpenMenu } from './open-menu';
import { press } from './press';
import { UserTyping } from './user-typing';

const SEPARATOR = ' / ';

/** What a call asks of a menu. With no `action` it wants the list. */
export interface MenuUse {
  readonly trigger: HTMLElement;
  readonly action: string | undefined;
  /** The app has said that the trigger only opens a menu, so its `toolConfirm` is for the entries. */
  readonly isDeclared?: boolean;
  /** What the user must agree to for an entry that has no `toolConfirm`. */
  questionFor?(entry: MenuEntry): string | undefined;
  /** Told of each menu's entries as it opens. */
  seen?(entries: readonly MenuEntry[]): void;
  /** Whether the trigger still stands for the same record. */
  isSame(): boolean;
  /** Runs the press of the entry, and gives what came of it. */
  answer(press: () => void): Promise<unknown>;
}

export interface MenuEntry {
  readonly element: HTMLElement;
  /** The labels that lead to it, with its own last: `['More', 'Archive']`. */
  readonly path: readonly string[];
  /** As agents send it: "More / Archive". */
  readonly label: string;
  /** The entry whose menu it is in. */
  readonly parent?: MenuEntry;
}

/** Opens a menu, lists its entries or presses one, and closes it again. */
export async function useMenu(call: HandlerCall, use: MenuUse): Promise<unknown> {
  const { trigger, isSame } = use;
  const typing = call.injector.get(UserTyping);
  const changed = (): unknown =>
    call.failure('cancelled', 'The menu or its row has changed. Nothing was pressed.');
  const ofTrigger = questionOn(trigger);
  await allowUse(call, trigger, { isSame, agreed: use.isDeclared ? ofTrigger : undefined });

  let menu = new OpenMenu(trigger, call);
  try {
    let entry = await findEntry(menu, use, call);
    if (Array.isArray(entry)) {
      call.emit('toolactivated');
      return { ok: true, actions: entry };
    }
    const question = questionOf(entry, use);
    if (question || typing.isTyping) {
      // A click on the question would close the menu.
      await menu.close();
      await awaitPause(call);
      if (question) await call.confirm(question);
      await allowUse(call, trigger, { isSame, agreed: ofTrigger });
      menu = new OpenMenu(trigger, call);
      entry = await findEntry(menu, use, call);
    }
    if (Array.isArray(entry) || questionOf(entry, use) !== question || !isSame()) return changed();
    if (typing.isTyping) return userIsTyping(call);
    const target = targetOf(entry);
    return await use.answer(() => press(target));
  } finally {
    await menu.close();
  }
}

/** The entry that the action names, or else the labels of the menu that it leads to. */
async function findEntry(
  menu: OpenMenu,
  use: MenuUse,
  call: HandlerCall,
): Promise<MenuEntry | string[]> {
  const action = use.action ?? '';
  const wanted = action.split(SEPARATOR);
  for (let parent: MenuEntry | undefined; ;) {
    const elements = await menu.open(parent?.element ?? use.trigger);
    const entries = elements.filter(isOffered).map((element) => entryOf(element, parent));
    use.seen?.(entries);
    const depth = (parent?.path.length ?? 0) + 1;
    const matcher = new Matcher(entries, ({ label }) => [label]);
    const [exact, other] = matcher.find(action);
    const next = exact ?? matcher.find(wanted.slice(0, depth).join(SEPARATOR))[0];
    if (next?.element.matches(OPENS_MENU) && !other) {
      parent = next;
      continue;
    }
    if (exact && !other) return exact;
    const labels = entries.map(({ label }) => label);
    if (!action || wanted.length < depth) return labels;
    const problem = other ? 'fits several entries' : 'is no entry that can be pressed';
    const listed = labels.map((each) => JSON.stringify(each)).join(', ');
    throw call.failure('invalid_input', 'Nothing was pressed.', {
      issues: [{ path: 'action', message: `${problem}. The actions are: ${listed}` }],
    });
  }
}

function entryOf(element: HTMLElement, parent: MenuEntry | undefined): MenuEntry {
  const path = [...(parent?.path ?? []), shortLabel(labelOf(element))];
  return { element, path, parent, label: path.join(SEPARATOR) };
}

function targetOf({ element }: MenuEntry): HTMLElement {
  return element.querySelector<HTMLElement>('a, button') ?? element;
}

/** The `toolConfirm` of an entry that opens a menu holds for all that is in it. */
function questionOf(entry: MenuEntry, use: MenuUse): string | undefined {
  for (let each: MenuEntry | undefined = entry; each; each = each.parent) {
    const question = questionOn(targetOf(each), entry.label);
    if (question) return question;
  }
  return use.questionFor?.(entry);
}
