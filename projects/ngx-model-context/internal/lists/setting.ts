import type { Injector } from '@angular/core';
import type { HostConnection } from 'ngx-model-context/internal';
import { withAncestors } from 'ngx-model-context/internal/see';

type Text = () => string | null | undefined;

/** What a directive hands to its lazy code. */
export interface Setting {
  readonly inputs: {
    readonly toolname: Text;
    readonly tooldescription: Text;
    readonly toolTitle: Text;
    readonly toolRowActions?: Text;
    readonly toolRowConfirm?: Text;
    readonly toolRowSelect?: Text;
    toolTotal?(): number | string | null | undefined;
    toolBusy(): boolean;
  };
  readonly element: HTMLElement;
  readonly injector: Injector;
  readonly connection: HostConnection;
}

/** The elements that give a list's name in an attribute. Inside the list's element they need no name. */
export function markedFor(attribute: string, { element, inputs }: Setting): HTMLElement[] {
  const roots = new Set([
    element.ownerDocument,
    element.getRootNode() as ParentNode,
    element.shadowRoot,
  ]);
  return [...roots]
    .flatMap((root) => Array.from(root?.querySelectorAll<HTMLElement>(`[${attribute}]`) ?? []))
    .filter((each) => {
      const name = each.getAttribute(attribute);
      return name ? name === inputs.toolname() : withAncestors(each).includes(element);
    });
}
