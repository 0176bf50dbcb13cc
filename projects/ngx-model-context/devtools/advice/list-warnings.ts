import type { WatchedTools } from '../tools/watch-tools';
import type { Advice } from './advice';

const NEAR = 0.8;

/** Warns of a list that could not be read, or that is near the limits reported of one browser. */
export function listWarnings({ tools, descriptors, changes, error }: WatchedTools): Advice[] {
  const measures = [
    {
      used: tools.length,
      limit: 100,
      unit: 'tools',
      fix: 'Merge similar tools, or list each only on its route with provideRouteTools().',
    },
    {
      used: new Blob([descriptors]).size,
      limit: 65_536,
      unit: 'bytes of tool descriptors',
      fix: 'Shorten descriptions and long lists of choices.',
    },
    {
      used: changes,
      limit: 10,
      unit: 'changes of the list in one page load',
      fix: 'Keep tools listed and throw a ToolError while they do not apply, and keep current values out of schemas.',
    },
  ];
  const warnings = measures
    .filter(({ used, limit }) => used >= limit * NEAR)
    .map(({ used, limit, unit, fix }) => ({
      title: `${used} ${unit}`,
      text: `ChatGPT's browser is reported to turn WebMCP off past ${limit}. ${fix}`,
    }));
  return error
    ? [{ title: 'The tools of other origins cannot be listed', text: error }, ...warnings]
    : warnings;
}
