import { isIgnored } from 'ngx-model-context/internal/see';
import { ApplicationRef, type EnvironmentInjector } from '@angular/core';
import type { ModelContextService, ToolDefinition, ToolRef } from 'ngx-model-context';
import type { ToolHandler } from 'ngx-model-context/internal';
import { CallCode, Clock, PageUrl, withHandler } from 'ngx-model-context/internal/util';
import { type Button, isReachable, itemOf } from './button';

const code = new CallCode(() => import('./button-handler'));

const ITEM = { type: 'string', description: 'Which one, by its name. A miss lists the names.' };
const ACTION = { type: 'string', description: "The menu's entry. Leave it out to list them." };

/** The buttons of one name, and the one tool that stands for them. */
export class ButtonGroup {
  readonly buttons = new Set<Button>();
  private readonly rendered = (): Button[] => [...this.buttons].filter(isRendered);
  private readonly handler: ToolHandler = {
    load: code.load,
    isInReach: () => this.rendered().some(isReachable),
    prepare: (sent, call) => code.module.preparePress(this.rendered, sent, call),
  };
  private listed: { ref: ToolRef; signature: string; isList: boolean; path: string } | undefined;
  private lingering: object | undefined;

  constructor(
    private readonly name: string,
    private readonly service: ModelContextService,
    private readonly root: EnvironmentInjector,
  ) {}

  get isUnused(): boolean {
    return !this.buttons.size && !this.listed;
  }

  /** Brings the list of tools up to date. Rows that come and go change nothing in it. */
  sync(): void {
    for (const button of this.buttons) if (isRendered(button)) return this.list(button);
    const isReloading =
      this.listed?.isList &&
      this.listed.path === this.root.get(PageUrl).path() &&
      !this.buttons.size;
    if (isReloading) this.unlistOnceLoaded();
    else this.unlist();
  }

  private list(button: Button): void {
    const { inputs } = button;
    const isList = itemOf(button) !== undefined;
    const described = {
      name: this.name,
      title: inputs.toolTitle() ?? undefined,
      description: inputs.tooldescription()!,
      annotations: { untrustedContentHint: true, ...inputs.toolAnnotations() },
      inputSchema: schemaOf(isList, inputs.toolMenu()),
    };
    const signature = JSON.stringify(described);
    const old = this.listed;
    const tool: ToolDefinition = { ...described, ...withHandler(this.handler) };
    const ref =
      old?.signature === signature
        ? old.ref
        : this.service.registerTool(tool, { injector: this.root });
    if (old?.ref !== ref) old?.ref.unregister();
    this.listed = { ref, signature, isList, path: this.root.get(PageUrl).path() };
    this.lingering = undefined;
  }

  /** A list that shows "Loading…" between two pages of rows keeps its tool meanwhile. */
  private unlistOnceLoaded(): void {
    if (this.lingering) return;
    const turn = (this.lingering = {});
    const end = (): void => {
      stopTimer();
      if (this.lingering === turn) this.unlist();
    };
    const clock = this.root.get(Clock);
    const stopTimer = clock.after(clock.deadlines.reload, end);
    void this.root.get(ApplicationRef).whenStable().then(end);
  }

  private unlist(): void {
    this.listed?.ref.unregister();
    this.listed = this.lingering = undefined;
  }
}

function schemaOf(isList: boolean, isMenu: boolean): ToolDefinition['inputSchema'] {
  if (!isList && !isMenu) return undefined;
  const properties = { ...(isList && { item: ITEM }), ...(isMenu && { action: ACTION }) };
  return { type: 'object', properties, ...(isList && { required: ['item'] }) };
}

/** A view that a `RouteReuseStrategy` keeps, or content that is not projected, is off the page. */
function isRendered({ element }: Button): boolean {
  return element.isConnected && !isIgnored(element);
}
