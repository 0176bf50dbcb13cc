import { ApplicationRef, DestroyRef, untracked } from '@angular/core';
import { type ToolDefinition, ɵregisterTool } from 'ngx-model-context';
import type { ToolHandler } from 'ngx-model-context/internal';
import { isInReach, isOnPage, watchSecrets } from 'ngx-model-context/internal/see';
import { CallCode, withHandler } from 'ngx-model-context/internal/util';
import { ServedList } from './served-list';
import type { Setting } from './setting';

const code = new CallCode(() => import('./call-code'));

const READS = { readOnlyHint: true, untrustedContentHint: true };
const CLASH_REASON =
  'two parts of the page have this toolname, so an agent could read the wrong one. Give each a name of its own.';
const TEXT_SCHEMA = {
  type: 'object',
  properties: {
    from: { type: 'integer', minimum: 1, description: "An earlier answer's next, to go on." },
  },
} as const;
const ACTION_SCHEMA = {
  type: 'object',
  properties: {
    item: { type: 'string' },
    action: { type: 'string' },
  },
  required: ['item'],
} as const;
const SELECT_SCHEMA = {
  type: 'object',
  properties: { items: { type: 'array', items: { type: 'string' } } },
  required: ['items'],
} as const;

/** Registers a directive's tools, unless it went while this code loaded. */
export function serve(kind: 'list' | 'text', setting: Setting): void {
  const { inputs, element, injector } = setting;
  if (injector.get(DestroyRef).destroyed) return;
  watchSecrets(injector.get(ApplicationRef).injector);
  // Coverage, and other lists that look for their pager, know it by this.
  element.setAttribute('data-content-tool', kind);
  const isThere = untracked(() => isOnPage(element, injector));
  const offer = (
    describe: () => Omit<ToolDefinition, 'execute'> | undefined,
    prepare: ToolHandler['prepare'],
    reads?: ToolHandler['reads'],
  ): void => {
    const handler = withHandler({
      prepare,
      reads,
      load: code.load,
      clashReason: CLASH_REASON,
      isInReach: () => isInReach(element),
    });
    ɵregisterTool(() => {
      const tool =
        isThere() && inputs.toolname() && inputs.tooldescription() ? describe() : undefined;
      return tool && { ...tool, ...handler };
    }, injector);
  };
  const reader = (inputSchema: ToolDefinition['inputSchema']): Omit<ToolDefinition, 'execute'> => ({
    name: inputs.toolname()!,
    description: inputs.tooldescription()!,
    title: inputs.toolTitle() ?? undefined,
    annotations: READS,
    inputSchema,
  });

  untracked(() => {
    if (kind === 'text')
      return offer(
        () => reader(TEXT_SCHEMA),
        (sent, call) => code.module.prepareText(setting, sent, call),
        kind,
      );
    const list = new ServedList(setting);
    offer(
      () => list.schema() && reader(list.schema()),
      (sent, call) => code.module.prepareList(list, sent, call),
      kind,
    );
    const forRows = (
      name: string | null | undefined,
      description: string,
      inputSchema: ToolDefinition['inputSchema'],
    ): Omit<ToolDefinition, 'execute'> | undefined =>
      list.schema() && name
        ? { name, description, inputSchema, annotations: { untrustedContentHint: true } }
        : undefined;
    offer(
      () =>
        forRows(
          inputs.toolRowActions!(),
          `Presses a row of ${inputs.toolname()}, or its button or menu entry.`,
          ACTION_SCHEMA,
        ),
      (sent, call) => code.module.prepareRowAction(list, sent, call),
    );
    offer(
      () =>
        forRows(
          inputs.toolRowSelect!(),
          `Selects exactly these rows of ${inputs.toolname()}, for the page's bulk actions.`,
          SELECT_SCHEMA,
        ),
      (sent, call) => code.module.prepareRowSelect(list, sent, call),
    );
  });
}
