import type { HandlerCall, PreparedCall, ToolHandler } from 'ngx-model-context/internal';
import type { ToolDefinition } from '../types/tool';

/** Serves a definition by its `execute`. It throws, with the fix, if there is none. */
export function plainHandler(definition: ToolDefinition): ToolHandler {
  if (typeof definition.execute !== 'function') throw new Error('give it an execute function.');
  return {
    prepare(sent, call) {
      const input = call.check(sent);
      return input instanceof Promise
        ? input.then((checked) => prepared(definition, checked, call))
        : prepared(definition, input, call);
    },
  };
}

function prepared(definition: ToolDefinition, input: unknown, { emit }: HandlerCall): PreparedCall {
  // An interceptor that retries runs it more than once.
  let isActivated = false;
  return {
    input,
    question:
      definition.confirm && ((input) => definition.confirm!(input as Record<string, unknown>)),
    run(input, { enter, signal }) {
      if (!isActivated) emit('toolactivated');
      isActivated = true;
      return enter(() => definition.execute(input as Record<string, unknown>, { signal }));
    },
    aborted() {
      if (isActivated) emit('toolcancel');
    },
  };
}
