import { asShown, visibleText, withAncestors } from 'ngx-model-context/internal/see';

const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading], legend, caption';
const MAX_NAME = 60;
const MAX_WORDS = 4;

/** What a form or a list is called: its label, its own first heading if `mayHoldIt`, or the one before it. */
export function titleOf(element: Element, { mayHoldIt = false } = {}): string {
  const own = element.querySelector(mayHoldIt ? 'h1, h2, h3, h4, [role=heading]' : 'caption');
  return shorten(element.getAttribute('aria-label') || visibleText(own) || headingBefore(element));
}

export function shorten(text: string): string {
  const shown = asShown(text.replace(/\p{Cf}/gu, ''));
  return shown.length > MAX_NAME ? `${shown.slice(0, MAX_NAME)}…` : shown;
}

/** In the letters that a tool's name may have. */
export function snakeCase(text: string): string {
  const words = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.slice(0, MAX_WORDS).join('_') ?? 'unnamed';
}

/** The page's words, less what would end an attribute or start a binding in a template. */
export function quotable(text: string): string {
  return asShown(text.replace(/["'{}<>&\\]/g, ''));
}

export function toolAttributes(name: string, description: string): string {
  return `toolname="${name}" tooldescription="${quotable(description).replace(/[.…:]+$/, '.')}"`;
}

function headingBefore(element: Element): string {
  for (const holder of withAncestors(element)) {
    for (let each = holder.previousElementSibling; each; each = each.previousElementSibling) {
      const heading = each.matches(HEADING) ? each : each.querySelector(`:scope > :is(${HEADING})`);
      const text = visibleText(heading);
      if (text) return text;
    }
  }
  return '';
}

/** Numbers the name if it is taken, and takes it. */
export function uniqueIn(taken: Set<string>, stem: string): string {
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
  taken.add(name);
  return name;
}
