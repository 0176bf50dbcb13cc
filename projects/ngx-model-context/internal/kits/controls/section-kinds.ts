import { partOf } from './parts';

/** How one kit's tabs, panels or steps differ from plain ARIA ones. */
export interface SectionKind {
  /** What a person presses to open one. */
  readonly header: string;
  /** They open in their order. */
  readonly isStep?: boolean;
  /** Its header says that it is disabled, and still opens it once the steps before are valid. */
  readonly opensInTurn?: boolean;
  isOpen?(header: HTMLElement): boolean;
  panel?(header: HTMLElement): Element | null;
  /** The template of its content, where that lives off the page while it is closed. */
  template?(header: HTMLElement): unknown;
}

/** The member of the tab component that stands at the header's place in its group. */
function ofTab(header: HTMLElement, group: string, tabs: string, member: string): unknown {
  const headers = Array.from(header.closest('[role=tablist]')!.querySelectorAll('[role=tab]'));
  const all = partOf(header.closest(group)!).input(tabs) as Iterable<Record<string, unknown>>;
  return [...(all ?? [])][headers.indexOf(header)]?.[member];
}

export const SECTION_KINDS: readonly SectionKind[] = [
  { header: 'mat-step-header', isStep: true, opensInTurn: true },
  {
    header: 'mat-tab-header [role=tab]',
    template: (header) => ofTab(header, 'mat-tab-group', '_tabs', '_implicitContent'),
  },
  {
    header: 'p-step [role=tab]',
    isStep: true,
    isOpen: (header) => header.closest('p-step')!.hasAttribute('aria-current'),
  },
  {
    header: 'nz-tabs-nav [role=tab]',
    template: (header) => ofTab(header, 'nz-tabs, nz-tabset', 'tabs', 'contentTemplate'),
  },
  { header: '.ant-collapse-header', panel: (header) => header.nextElementSibling },
  {
    header: '.ant-steps-item-container[role=button]',
    isStep: true,
    isOpen: (header) => header.parentElement!.matches('.ant-steps-item-active'),
  },
];
