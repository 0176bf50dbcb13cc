import type { ToolDefinition } from 'ngx-model-context';
import type { ToolHandler, WithHandler } from 'ngx-model-context/internal';
import { withHandler } from 'ngx-model-context/internal/page';
import type { FormCalls } from './form-calls';
import type { FormDirective } from './session-setting';

type FormToolDefinition = ToolDefinition & WithHandler;

const RIVALRY =
  'two forms have this toolname, so an agent could edit the wrong record. Give each form a name of its own.';

/** The tool that fills and submits the form, once there is one to offer. */
export function fillTool(
  directive: FormDirective,
  calls: FormCalls,
): FormToolDefinition | undefined {
  const name = directive.toolname();
  const description = directive.tooldescription();
  const inputSchema = directive.inputSchema();
  if (!name || !description || !inputSchema) return undefined;
  return {
    name,
    description,
    inputSchema,
    title: directive.toolTitle() ?? undefined,
    annotations: directive.toolAnnotations() ?? undefined,
    ...handledBy(directive, (sent, call) => calls.prepareFill(sent, call)),
  };
}

/** The tool that `toolRead` asks for. */
export function readTool(
  directive: FormDirective,
  calls: FormCalls,
): FormToolDefinition | undefined {
  const name = directive.toolRead();
  if (!name || !directive.inputSchema()) return undefined;
  return {
    name,
    description: `Returns the current values of the fields that ${directive.toolname()} can set.`,
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    ...handledBy(directive, (sent) => calls.prepareRead(sent)),
  };
}

function handledBy(
  directive: FormDirective,
  prepare: ToolHandler['prepare'],
): Pick<FormToolDefinition, 'execute' | '~handler'> {
  return withHandler({
    prepare,
    rivalry: RIVALRY,
    exposedTo: directive.toolExposedTo() ?? undefined,
  });
}
