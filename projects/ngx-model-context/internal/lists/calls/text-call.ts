import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { contentText, redact, secretsOnPage } from 'ngx-model-context/internal/see/reading';
import { KeptUntilChange } from '../kept-until-change';
import { ignoredCardCells } from '../rows/ignored-cells';
import { SERVED_LISTS } from '../served-list';
import type { Setting } from '../setting';
import { awaitContent, MAX_CHARACTERS } from './ready';

const texts = new WeakMap<Setting, { secrets: string; kept: KeptUntilChange<string> }>();

/** Room for the answer's other members. */
const ENVELOPE = 60;

export async function prepareText(
  setting: Setting,
  sent: unknown,
  call: HandlerCall,
): Promise<PreparedCall> {
  return {
    input: await call.check(sent),
    async run(input, call) {
      const { from = 1 } = input as { from?: number };
      const remarks = await awaitContent(setting, call);
      call.emit('toolactivated');
      const rest = wholeText(setting, from > 1).slice(from - 1);
      const text = firstThatFits(rest, Math.max((call.room ?? MAX_CHARACTERS) - ENVELOPE, 2));
      return {
        ok: true,
        text: text.trimEnd(),
        ...(text.length < rest.length && { next: from + text.length }),
        ...remarks,
      };
    },
  };
}

/** The later parts of a long text come from the same reading as the first, unless it has changed. */
function wholeText(setting: Setting, goesOn: boolean): string {
  const secrets = secretsOnPage();
  const known = texts.get(setting) ?? { secrets: '', kept: new KeptUntilChange<string>(setting) };
  texts.set(setting, { ...known, secrets: secrets.join() });
  if (!goesOn || known.secrets !== secrets.join()) known.kept.forget();
  return known.kept.get(() => redact(readText(setting.element), secrets));
}

function readText(element: HTMLElement): string {
  const lists = [...SERVED_LISTS].map(({ setting }) => setting.element);
  const ignored = new Set(lists.filter((list) => element.contains(list)).flatMap(ignoredCardCells));
  return contentText(element, { asLines: true, skips: (part) => ignored.has(part) });
}

/** It ends with a line, or else with a word. */
function firstThatFits(text: string, room: number): string {
  let part = text.slice(0, room);
  while (JSON.stringify(part).length > room) part = part.slice(0, part.length * 0.95);
  if (part.length === text.length) return text;
  return part
    .slice(0, part.lastIndexOf('\n') + 1 || part.lastIndexOf(' ') + 1 || undefined)
    .replace(/[\ud800-\udbff]$/, '');
}
