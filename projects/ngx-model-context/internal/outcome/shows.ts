import type { HandlerCall, Reader } from 'ngx-model-context/internal';

/** Chrome advises no more for a whole answer. */
const MAX_CHARACTERS = 1500;
/** A form's values cannot be cut, so they come first. A list takes what the others have left. */
const ORDER: readonly Reader['kind'][] = ['form', 'text', 'list'];
/** The answer of a list with no room for a row. */
const LEAST = 100;

export interface ShowsOptions {
  /** What the lists are to look for. They then have their usual limits. */
  readonly find?: string;
  /** Only these tools, such as a dialog's. */
  readonly among?: readonly string[];
}

/** What the page's lists, texts and forms would answer, by tool name. One that fails is left out. */
export async function showsOf(
  call: HandlerCall,
  { find, among }: ShowsOptions = {},
): Promise<object | undefined> {
  const readers = call
    .readers()
    .filter(({ name }) => among?.includes(name) ?? true)
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const searches = ({ kind }: Reader): boolean => kind === 'list' && Boolean(find?.trim());
  const shows = new Map<string, unknown>();
  let room = MAX_CHARACTERS - '{}'.length;
  let sharers = readers.filter((reader) => !searches(reader)).length;
  for (const reader of readers) {
    if (searches(reader)) {
      const answer = await reader.read({ find });
      if (!hasFailed(answer)) shows.set(reader.name, answer);
      continue;
    }
    const key = `"${reader.name}":,`.length;
    const answer = await reader.read({}, Math.floor(room / sharers--) - key);
    const size = key + JSON.stringify(answer).length;
    if (hasFailed(answer) || size > room - (reader.kind === 'form' ? sharers * LEAST : 0)) continue;
    shows.set(reader.name, answer);
    room -= size;
  }
  return shows.size ? Object.fromEntries(shows) : undefined;
}

function hasFailed(answer: unknown): boolean {
  const { ok, code, message } = Object(answer);
  return ok === false && typeof code === 'string' && typeof message === 'string';
}
