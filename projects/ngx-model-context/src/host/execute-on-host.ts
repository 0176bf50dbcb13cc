import type { Host, HostTool, HostToolHandle } from 'ngx-model-context/internal';
import type { LocalCall, LocalCalls } from './local-calls';

interface Target {
  readonly host: Host;
  readonly handle: HostToolHandle;
  /** The tool itself, when it is this app's. */
  readonly own: HostTool | undefined;
  readonly localCalls: LocalCalls;
  /** The window of the tool, when it is another one of this origin. */
  readonly frame: Window | undefined;
}

/** Calls a listed tool once, with input that every host takes, and parses its result. */
export async function executeOnHost(
  { host, handle, own, localCalls, frame }: Target,
  input: object | string,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const { name } = handle;
  const json = toJsonText(name, input);
  signal?.throwIfAborted();
  // Some hosts want an object and some its text. This is both.
  const both = Object.defineProperty(JSON.parse(json), Symbol.toPrimitive, { value: () => json });

  const local: LocalCall = { name, json, signal };
  if (own) localCalls.waiting.add(local);
  let hasLeft = false;
  const leave = (): boolean => (hasLeft = true);
  // By the end of the call the frame may be of another origin, and refuse `removeEventListener`.
  const watch = frame && new AbortController();
  frame?.addEventListener('pagehide', leave, { signal: watch?.signal });
  try {
    if (host.executeTool) {
      const text = await host.executeTool(handle, both, signal ? { signal } : {});
      return local.answer ? await local.answer : parseResult(text);
    }
    if (!own) throw new Error('this browser cannot call tools from the page');
    const result = await own.execute(JSON.parse(json));
    signal?.throwIfAborted();
    return result;
  } catch (cause) {
    signal?.throwIfAborted();
    // Hosts give `null` only for a form. A script's tool that navigates makes them reject.
    if (hasLeft && !frame?.closed) return null;
    throw new Error(`Calling the tool "${name}" failed: ${(cause as Error)?.message}`, { cause });
  } finally {
    localCalls.waiting.delete(local);
    watch?.abort();
  }
}

function toJsonText(name: string, input: object | string): string {
  try {
    const json = JSON.stringify(typeof input === 'string' ? JSON.parse(input) : input);
    if (/^[[{]/.test(json)) return json;
    throw new TypeError(`${json} is not an object`);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new TypeError(`The input for "${name}" must be a JSON object: ${reason}`, { cause });
  }
}

function parseResult(text: string | null): unknown {
  try {
    return text === null ? null : JSON.parse(text);
  } catch {
    return text;
  }
}
