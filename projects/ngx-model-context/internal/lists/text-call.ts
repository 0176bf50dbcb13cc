import type { HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import { redact, secretsOnPage } from 'ngx-model-context/internal/see/reading';
import { linesIn } from './read/seen';
import { awaitContent, MAX_CHARACTERS } from './ready';
import type { Setting } from './setting';

/** Room for the answer's other members. */
const ENVELOPE = 100;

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
      const rest = redact(linesIn(setting.element), secretsOnPage()).slice(from - 1);
      const text = firstThatFits(rest);
      return {
        ok: true,
        text: text.trimEnd(),
        ...(text !== rest && { next: from + text.length }),
        ...remarks,
      };
    },
  };
}

/** It ends with a line, or else with a word. */
function firstThatFits(text: string): string {
  let part = text.slice(0, MAX_CHARACTERS - ENVELOPE);
  while (JSON.stringify(part).length > MAX_CHARACTERS - ENVELOPE)
    part = part.slice(0, part.length * 0.95);
  if (part === text) return text;
  return part
    .slice(0, part.lastIndexOf('\n') + 1 || part.lastIndexOf(' ') + 1 || undefined)
    .replace(/[\ud800-\udbff]$/, '');
}
