import type { ToolDefinition } from 'ngx-model-context';
import type { ToolHandler, WithHandler } from 'ngx-model-context/internal';
import { isInReach } from 'ngx-model-context/internal/see';
import { CallCode, withHandler } from 'ngx-model-context/internal/util';
import type { FormCalls } from './calls/form-calls';
import type { SessionSetting } from './session-setting';

type FormToolDefinition = ToolDefinition & WithHandler;

export const CALL_CODE = new CallCode(() => import('./calls/form-calls-code'));

const CLASH_REASON =
  'two forms have this toolname, so an agent could edit the wrong record. Give each form a name of its own.';

/** The tool that fills and submits the form, once there is one to offer. */
export function fillTool(
  setting: SessionSetting,
  calls: () => FormCalls,
): FormToolDefinition | undefined {
  const { directive } = setting;
  const name = directive.toolname();
  const description = directive.tooldescription();
  const inputSchema = directive.inputSchema();
  if (!name || !description || !inputSchema) return undefined;
  return {
    name,
    description,
    inputSchema,
    title: directive.toolTitle() ?? undefined,
    // An answer may quote the page, except to other origins.
    annotations: directive.toolExposedTo()?.length
      ? (directive.toolAnnotations() ?? undefined)
      : { untrustedContentHint: true, ...directive.toolAnnotations() },
    ...handledBy(setting, (sent, call) => calls().prepareFill(sent, call)),
  };
}

/** The tool that `toolRead` asks for. */
export function readTool(
  setting: SessionSetting,
  calls: () => FormCalls,
): FormToolDefinition | undefined {
  const { directive } = setting;
  const name = directive.toolRead();
  if (!name || !directive.inputSchema()) return undefined;
  return {
    name,
    description: `Gives the values that ${directive.toolname()} keeps for the fields you leave out.`,
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    ...handledBy(setting, (sent) => calls().prepareRead(sent), 'form'),
  };
}

function handledBy(
  { directive, element }: SessionSetting,
  prepare: ToolHandler['prepare'],
  reads?: 'form',
): Pick<FormToolDefinition, 'execute' | '~handler'> {
  return withHandler({
    prepare,
    reads,
    load: CALL_CODE.load,
    fitsByItself: true,
    clashReason: CLASH_REASON,
    isInReach: () => isInReach(element),
    exposedTo: directive.toolExposedTo() ?? undefined,
  });
}
