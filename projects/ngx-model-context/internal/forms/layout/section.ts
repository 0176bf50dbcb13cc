import type { TemplateRef } from '@angular/core';
import { SECTION_KINDS } from 'ngx-model-context/internal/kits/controls';
import { DIALOG, isIgnored, referredTo } from 'ngx-model-context/internal/see';

const LINK = 'a[href]:not([href=""], [href^="#"])';

/** A tab, a panel or a step, at one moment. */
export interface Section {
  readonly header: HTMLElement;
  readonly isOpen: boolean;
  readonly isDisabled: boolean;
  readonly isStep: boolean;
  readonly opensInTurn: boolean;
  /** It stands for whatever a wizard's `toolNext` button leads to. */
  readonly isNext: boolean;
  readonly panel: Element | undefined;
  /** Its content that is alive, and off the page. */
  readonly detached: readonly Element[];
}

/** A link leaves the page, and a button with a popup opens no part of the form. */
export function readSection(header: HTMLElement): Section | undefined {
  if (header.matches(LINK) || isIgnored(header)) return undefined;
  const kind = SECTION_KINDS.find((each) => header.matches(each.header));
  const isNext = header.hasAttribute('toolnext');
  const panel = kind?.panel?.(header) ?? referredTo(header, 'aria-controls')[0];
  if (panel?.matches(`${DIALOG}, [role=menu], [role=listbox]`)) return undefined;
  const isOpen =
    !isNext &&
    (kind?.isOpen?.(header) ?? header.matches('[aria-selected=true], [aria-expanded=true]'));
  return {
    header,
    isOpen,
    isNext,
    isStep: Boolean(kind?.isStep),
    opensInTurn: Boolean(kind?.opensInTurn),
    isDisabled: !kind?.opensInTurn && header.matches(':disabled, [aria-disabled=true], .disabled'),
    panel: panel?.contains(header) ? undefined : panel,
    detached: contentOf(kind?.template?.(header) as TemplateRef<unknown> | undefined),
  };
}

/** A view of a template that only projects content has that content as its roots, and moves none. */
function contentOf(template: TemplateRef<unknown> | undefined): Element[] {
  const view = template?.createEmbeddedView({});
  const roots = view?.rootNodes.filter((node) => node instanceof Element && !node.isConnected);
  view?.destroy();
  return roots ?? [];
}
