import type { WatchedTools } from '../tools/watch-tools';
import type { Advice } from './advice';

const LIGHTHOUSE_TOOLS = 40;
/** Past these, ChatGPT's browser is reported to turn WebMCP off. */
const LIMITS = { tools: 100, bytes: 65_536, changes: 10 };
const NEAR = 0.8;

const reported = (limit: number): string =>
  `ChatGPT's browser is reported to turn WebMCP off past ${limit}.`;

/** Warns of a list that could not be read, or that is long, large or restless. */
export function listWarnings({ tools, descriptors, changes, error }: WatchedTools): Advice[] {
  const bytes = new Blob([descriptors]).size;
  const warnings: Advice[] = [];
  if (error) warnings.push({ title: 'The tools of other origins cannot be listed', text: error });
  if (tools.length >= LIGHTHOUSE_TOOLS) {
    warnings.push({
      title: `${tools.length} tools`,
      text: `Lighthouse warns past ${LIGHTHOUSE_TOOLS}, and ${reported(LIMITS.tools)} Merge similar tools, or list each only on its route with provideRouteTools().`,
    });
  }
  if (bytes >= LIMITS.bytes * NEAR) {
    warnings.push({
      title: `${bytes} bytes of tool descriptors`,
      text: `${reported(LIMITS.bytes)} Shorten descriptions and long lists of choices.`,
    });
  }
  if (changes >= LIMITS.changes * NEAR) {
    warnings.push({
      title: `${changes} changes of the list in one page load`,
      text: `${reported(LIMITS.changes)} Keep tools listed and throw a ToolError while they do not apply, and keep current values out of schemas.`,
    });
  }
  return warnings;
}

/** That each page has tools of its own is no fault, but those changes count towards the limit too. */
export function listNotes({ changes, pageChanges }: WatchedTools): Advice[] {
  if (!pageChanges || changes + pageChanges <= LIMITS.changes) return [];
  return [
    {
      title: `With those between pages, the list has changed ${changes + pageChanges} times`,
      text: `${reported(LIMITS.changes)} If that browser matters to you, list the tools of a long task together.`,
    },
  ];
}
