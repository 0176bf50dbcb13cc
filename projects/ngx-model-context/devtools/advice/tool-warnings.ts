import { PAGE_PARTS } from 'ngx-model-context/internal/see';
import type { ToolInfo } from 'ngx-model-context';
import { parametersOf } from '../schema/parameters';
import type { Entry } from '../timeline/timeline';
import type { Advice } from './advice';

/** The lengths that Chrome advises, in characters. */
const ADVISED = { name: 30, description: 500, parameter: 150, result: 1500 };

/** The library adds the labels of choices, as in `Size ("s" = Small)`. Nobody can shorten that part. */
const ADDED_LABELS = /(^| \()("[^"]*"|[\w.-]+) = .*$/s;

function tooLong(subject: string, length: number, advised: number): Advice[] {
  if (length <= advised) return [];
  const text = `Shorten it to ${advised}, the most that Chrome advises.`;
  return [{ title: `${subject} has ${length} characters`, text }];
}

export function toolWarnings({ name, description, inputSchema }: ToolInfo): Advice[] {
  const parameters = parametersOf(inputSchema);
  // The names of a list's own parameters say all, and the app cannot change them.
  const isLibrarys = (path: string): boolean => isOfList(name) && !path.startsWith('filter.');
  const bare = parameters.filter(
    (each) => !each.description && !each.isGroup && !isLibrarys(each.path),
  );
  const undescribed: Advice = {
    title: `${name}: no description for ${bare.map(({ path }) => path).join(', ')}`,
    text: 'Agents have to guess what to send. Add a description in the schema, or in a form a label or toolparamdescription.',
  };
  return [
    ...tooLong(`${name}: the name`, name.length, ADVISED.name),
    ...tooLong(`${name}: the description`, description.length, ADVISED.description),
    ...parameters.flatMap(({ path, description, choices }) =>
      tooLong(
        `${name}: the description of ${path}`,
        (choices.length ? description.replace(ADDED_LABELS, '') : description).length,
        ADVISED.parameter,
      ),
    ),
    ...(bare.length ? [undescribed] : []),
  ];
}

function isOfList(toolName: string): boolean {
  return [...PAGE_PARTS].some(
    (part) => part.toolNames().includes(toolName) && part.element.matches('[data-content-tool]'),
  );
}

/** One warning a tool, for its longest result on the timeline. */
export function resultWarnings(entries: readonly Entry[]): Advice[] {
  const longest = new Map<string, number>();
  for (const entry of entries) {
    if (entry.type !== 'call' || !entry.end) continue;
    longest.set(entry.toolName, Math.max(entry.end.length, longest.get(entry.toolName) ?? 0));
  }
  return [...longest].flatMap(([name, length]) =>
    tooLong(`${name}: a result`, length, ADVISED.result),
  );
}
