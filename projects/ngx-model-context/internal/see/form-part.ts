import type { PagePart } from './page-parts';

/** What a form's survey says of one field. */
export interface FieldReport {
  /** With `*` for any row. */
  readonly path: string;
  readonly offered: boolean;
  readonly slot: {
    readonly kind: 'value' | 'group' | 'list';
    readonly elements: readonly HTMLElement[];
    readonly isSecret?: boolean;
    /** It has a `fix` where the developer could get the field offered. */
    readonly leftOut?: { readonly reason: string; readonly fix?: string };
  };
}

/** A loose control that is left out, with the key that it shares, or none. */
type Keyless = [key: string, field: { bindings(): readonly { readonly element: HTMLElement }[] }];

/** A form or a list's filter, as the inspector and the test kit see it. */
export interface FormPart extends PagePart {
  fields(): FieldReport[];
  readonly setting: { readonly directive: { toolAutosave(): boolean; cancel(): void } };
  readonly view: { readonly survey: { readonly layout: { readonly keyless: readonly Keyless[] } } };
  readonly buttons: {
    save(): { readonly element: HTMLElement; readonly isCertain: boolean } | undefined;
    candidates(): HTMLElement[];
    servesBare(button: Element): boolean;
    isOfControl(button: Element): boolean;
  };
}

export function isFormPart(part: PagePart): part is FormPart {
  return 'fields' in part;
}
