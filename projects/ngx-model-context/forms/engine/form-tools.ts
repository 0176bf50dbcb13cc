import type { ToolDefinition } from 'ngx-model-context';
import type { FormExtras, FormStages } from 'ngx-model-context/internal';
import type { FormCalls } from './form-calls';
import type { FormToolBase } from '../api/form-tool-base';

type FormToolDefinition = ToolDefinition & FormExtras;

/** The tool that fills and submits the form, once there is one to offer. */
export function fillTool(
  directive: FormToolBase,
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
    ...staged(directive, {
      check: (input, call) => calls.check(input, call),
      run: (input, call) => calls.fill(input, call),
    }),
  };
}

/** The tool that `toolRead` asks for. */
export function readTool(
  directive: FormToolBase,
  calls: FormCalls,
): FormToolDefinition | undefined {
  const name = directive.toolRead();
  if (!name || !directive.inputSchema()) return undefined;
  return {
    name,
    description: `Returns the current values of the fields that ${directive.toolname()} can set.`,
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    ...staged(directive, { check: (input) => input, run: (_, call) => calls.read(call) }),
  };
}

function staged(
  directive: FormToolBase,
  stages: FormStages,
): Pick<FormToolDefinition, 'execute' | '~form'> {
  return {
    execute: () => {
      throw new Error('A form tool runs through its stages.');
    },
    '~form': { stages, exposedTo: directive.toolExposedTo() ?? undefined },
  };
}
